import { parse as parseToml } from 'smol-toml'
import { withoutBom } from '@core/documents/lines'
import { readJsonc } from '@core/jsonc'
import { joinPath, nameOf, parentOf } from '@core/paths'
import { extensionCommands, readHookFile } from '@core/pipelines/hooks'
import { objectOf } from '@core/record/stored'
import { SETTINGS, type SettingKey } from '@core/settings/schema'
import { PROVIDER_LAYOUTS } from '@core/steering/layouts'
import { commandsUnder, effectsUnder, type NamedCommand } from '@core/trust/commands'
import { readYaml } from '@core/yaml'
import { orElse } from '../system/errors'
import { workflowFiles } from '../workflows/catalogue'
import type { WorkspaceFiles } from '../workspace/files'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'

type Found = Omit<NamedCommand, 'source' | 'runner'>

/** What the folder's settings and workflows name, for every project in it. */
export function folderCommands(workspace: Workspace): NamedCommand[] {
  const { settings, sources } = readSettings(workspace, true)
  const fromSettings = (Object.keys(sources) as SettingKey[]).flatMap((key) => {
    const { source, owner } = sources[key] ?? {}
    if (!source || owner !== 'folder') return []
    const value: unknown = settings[key]
    const isWord = SETTINGS[key].scope === 'trusted' && typeof value === 'string' && value !== ''
    return named(source, 'shell', isWord ? [{ text: `${key}: ${value}` }] : commandsUnder(value))
  })
  const { files } = workspace
  return [
    ...fromSettings,
    ...workflowFiles(files).flatMap((path) => inYaml(files, path, (text) => commandsUnder(readYaml(text)))),
  ]
}

/** What one project's hook files name, and the settings that an AI CLI finds there. */
export function projectCommands({ files }: Workspace, project: string): NamedCommand[] {
  const inProject = (name: string) => joinPath(project, '.specify', name)
  return [
    ...inYaml(files, inProject('companion.yml'), (text) =>
      commandsUnder(objectOf(readHookFile(text)).commands),
    ),
    ...inYaml(files, inProject('extensions.yml'), (text) =>
      extensionCommands(readHookFile(text)).map((command) => ({ text: `/${command}` })),
    ),
    ...AGENT_FILES.flatMap((pattern) => matching(files, joinPath(project, pattern))).flatMap((path) =>
      named(path, 'agent', inAgentFile(files, path)),
    ),
  ]
}

const named = (source: string, runner: NamedCommand['runner'], found: Found[]) =>
  found.map((one) => ({ source, runner, ...one }))

/** YAML is slow to parse, and these files seldom change. */
const parsedYaml = new Map<string, { text: string; found: Found[] }>()

/** Specdesk runs nothing from a file that it cannot read. */
function inYaml(files: WorkspaceFiles, path: string, find: (text: string) => Found[]): NamedCommand[] {
  const text = orElse(() => files.readTextIfPresent(path), null)
  if (text === null) return []
  const earlier = parsedYaml.get(path)
  const found = earlier?.text === text ? earlier.found : orElse(() => find(text), [])
  parsedYaml.set(path, { text, found })
  return named(path, 'shell', found)
}

const AGENT_FILES = [
  ...new Set(
    PROVIDER_LAYOUTS.flatMap(({ project }) => [project.settings ?? [], project.plugins ?? []].flat()),
  ),
]

function matching(files: WorkspaceFiles, pattern: string): string[] {
  const [, ending] = nameOf(pattern).split('*')
  if (ending === undefined) return [pattern]
  const folder = parentOf(pattern)
  // A folder that leads outside is left for `inAgentFile` to report.
  if (orElse(() => files.resolve(folder), null) === null) return [pattern]
  return orElse(() => files.list(folder), [])
    .filter(({ name }) => name.endsWith(ending))
    .map(({ name }) => joinPath(folder, name))
}

/** An AI CLI may well read what Specdesk cannot, so such a file counts as a command. */
function inAgentFile(files: WorkspaceFiles, path: string): Found[] {
  let text: string | null = null
  try {
    text = files.readTextIfPresent(path)
    if (text === null) return []
    if (/\.[jt]s$/.test(path)) return [{ text: `The plugin ${nameOf(path)}`, unseen: text }]
    return effectsUnder(path.endsWith('.toml') ? parseToml(withoutBom(text)) : readJsonc(text))
  } catch {
    const unseen = text ?? String(orElse(() => files.stat(path)?.ctimeMs, undefined))
    return [{ text: `Whatever ${nameOf(path)} names: it cannot be read here`, unseen }]
  }
}
