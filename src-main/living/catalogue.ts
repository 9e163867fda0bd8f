import { posix } from 'node:path'
import { centralPaths, type Capability } from '@core/living/capability'
import { readLivingSpec, type LivingSpec } from '@core/living/living-spec'
import {
  hasOldBlock,
  OLD_REGISTRY_FILE,
  readRegistry,
  REGISTRY_FILE,
  type Registry,
} from '@core/living/registry'
import type { LivingList } from '@core/living/reports'
import { isMarkdown, joinPath } from '@core/paths'
import { messageOf, Refusal } from '@core/refusal'
import { surveyFolder } from '../workspace/discovery'
import type { WorkspaceFiles } from '../workspace/files'

/** One project's living specs: those in its registry, and OpenSpec's. */
export interface Catalogue {
  project: string
  state: LivingList['state']
  registry: Registry
  capabilities: Capability[]
  problems: { severity: 'error' | 'warning'; path: string; message: string }[]
}

export function catalogueOf(files: WorkspaceFiles, project: string): Catalogue {
  const registry = readRegistry('', REGISTRY_FILE)
  const catalogue: Catalogue = { project, state: 'absent', registry, capabilities: [], problems: [] }
  const [path, oldPath] = [joinPath(project, REGISTRY_FILE), joinPath(project, OLD_REGISTRY_FILE)]
  try {
    const text = files.readTextIfPresent(path)
    const oldText = files.readTextIfPresent(oldPath) ?? ''
    if (text !== null && hasOldBlock(oldText)) {
      const message = `The livingSpecs block in ${oldPath} is ignored, because ${path} exists. You can delete it.`
      catalogue.problems.push({ severity: 'warning', path: oldPath, message })
    }
    if (text !== null) addRegistered(files, catalogue, text, path)
    else if (hasOldBlock(oldText)) addRegistered(files, catalogue, oldText, oldPath)
  } catch (error) {
    catalogue.state = 'unreadable'
    catalogue.problems.push({ severity: 'error', path, message: messageOf(error) })
  }

  const listed = new Set(catalogue.capabilities.map(({ spec }) => spec))
  for (const name of openSpecNames(files, joinPath(project, 'openspec/specs'), '')) {
    const capability = openSpecCapability(project, name)
    if (!listed.has(capability.spec)) catalogue.capabilities.push(capability)
  }
  return catalogue
}

function addRegistered(files: WorkspaceFiles, catalogue: Catalogue, text: string, path: string): void {
  const { project, capabilities } = catalogue
  catalogue.registry = readRegistry(text, path)
  catalogue.state = catalogue.registry.enabled ? 'on' : 'off'
  if (!catalogue.registry.enabled) return
  const fromRoot = (globs: string[]) => globs.map((glob) => joinPath(project, glob))
  for (const { name, match, exclude, spec: given, retire } of catalogue.registry.capabilities ?? []) {
    const skip = (reason: string) =>
      catalogue.problems.push({
        severity: 'error',
        path,
        message: `${path}: ${name || 'an entry'} ${reason}.`,
      })
    const central = centralPaths(project, name ?? '')
    const found = central.find((one) => files.stat(one)) ?? central[1]
    const spec = posix.normalize(given === undefined ? found : joinPath(project, given ?? ''))
    if (!name) skip('has no name')
    else if (!isMarkdown(spec)) skip('needs a Markdown file as its spec')
    else if (/^(\.\.\/|\/|\w:)/.test(spec)) skip('has its spec outside the open folder')
    else if (capabilities.some((other) => other.name === name || other.spec === spec)) skip('is listed twice')
    else {
      const dialect = spec.startsWith(joinPath(project, 'openspec/specs/')) ? 'openspec' : 'companion'
      const layout = central.includes(spec) || dialect === 'openspec' ? 'central' : 'colocated'
      const globs = { match: fromRoot(match), exclude: fromRoot(exclude) }
      capabilities.push({ name, project, spec, dialect, layout, registered: true, ...globs, retire })
    }
  }
}

function openSpecNames(files: WorkspaceFiles, root: string, folder: string): string[] {
  return files.list(joinPath(root, folder)).flatMap((entry) => {
    if (entry.isDirectory() && !entry.name.startsWith('.'))
      return openSpecNames(files, root, joinPath(folder, entry.name))
    return entry.name === 'spec.md' && folder ? folder : []
  })
}

export const unregistered = (project: string, name: string, spec: string): Capability => ({
  name,
  project,
  spec,
  dialect: 'companion',
  layout: centralPaths(project, name).includes(spec) ? 'central' : 'colocated',
  registered: false,
  match: [],
  exclude: [],
  retire: false,
})

export const openSpecCapability = (project: string, name: string): Capability => ({
  ...unregistered(project, name, joinPath(project, 'openspec/specs', name, 'spec.md')),
  dialect: 'openspec',
  layout: 'central',
})

/** The open folder's own living specs. A folder with none shows those of the projects inside it. */
export function cataloguesOf(files: WorkspaceFiles): [Catalogue, ...Catalogue[]] {
  const root = catalogueOf(files, '')
  if (root.state !== 'absent' || root.capabilities.length > 0) return [root]
  const projects = surveyFolder(files).projects.filter(Boolean)
  return [root, ...projects.map((project) => catalogueOf(files, project))]
}

export const allCapabilities = (files: WorkspaceFiles): Capability[] =>
  cataloguesOf(files).flatMap(({ capabilities }) => capabilities)

/** The capability that a name or a spec's path names. */
export function capabilityNamed(files: WorkspaceFiles, name: string): Capability {
  const catalogues = cataloguesOf(files)
  const [found, other] = catalogues
    .flatMap(({ capabilities }) => capabilities)
    .filter((capability) => capability.name === name || capability.spec === name)
  if (found && other)
    throw new Refusal('ambiguous', `Both ${found.spec} and ${other.spec} are ${name}. Give the path.`)
  if (found) return found
  const unreadable = catalogues.find(({ state }) => state === 'unreadable')?.problems.at(-1)
  if (unreadable) throw new Refusal('unreadable', unreadable.message)
  throw new Refusal('not-found', `There is no capability ${name}. \`specdesk living list\` names them.`)
}

/** The window asks again after every change to any file, so a spec is parsed once for each text that it has. */
const parsed = new WeakMap<WorkspaceFiles, Map<string, { text: string; spec: LivingSpec }>>()

export function livingSpecOf(files: WorkspaceFiles, { spec: path, dialect }: Capability): LivingSpec {
  const text = files.readTextIfPresent(path) ?? ''
  const known = parsed.get(files) ?? new Map<string, { text: string; spec: LivingSpec }>()
  const last = known.get(path)
  const spec = last?.text === text ? last.spec : readLivingSpec(text, dialect)
  parsed.set(files, known.set(path, { text, spec }))
  return spec
}

/** OpenSpec ties a spec to no files, so there its requirements' `touches` stand in. */
export const withFiles = (files: WorkspaceFiles, capability: Capability): Capability =>
  capability.registered
    ? capability
    : {
        ...capability,
        match: livingSpecOf(files, capability)
          .requirements.flatMap(({ touches }) => touches)
          .map((glob) => joinPath(capability.project, glob)),
      }
