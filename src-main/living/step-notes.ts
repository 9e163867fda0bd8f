import { tidyPath } from '@core/living/glob'
import { isMarkdown, isWithin, joinPath, relativeTo } from '@core/paths'
import { readFacts } from '@core/documents/parser'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { promptNamed } from '../system/resources'
import type { WorkspaceFiles } from '../workspace/files'
import { filesOnBranch } from '../workspace/git-queries'
import type { Workspace } from '../workspace/workspace'
import { catalogueOf } from './catalogue'
import { featureFileOf } from './deltas'
import { loadedBy, recordLoaded, requirementsFor, type Loaded } from './loading'

/** A prompt travels as one argument. Past this, requirements are named for the agent to read itself. */
const QUOTED_LIMIT = 8000
const PATH = /[\p{L}\p{N}_.@[\]-]+(?:[\\/][\p{L}\p{N}_.@()[\]-]*)+/gu

/** Loaded requirements as part of a prompt for an agent that starts in `project`, or '' for none. */
export function requirementsInWords(loaded: Loaded[], project: string): string {
  if (loaded.length === 0) return ''
  let room = QUOTED_LIMIT
  const parts = loaded.map(({ name, spec, tiers, requirements }) => {
    const texts = requirements.map(({ name: heading, line, text }) => {
      if (text.length > room) return `### ${heading}\n(Read it at line ${line}.)`
      room -= text.length
      return text
    })
    const more = tiers.map((tier) => `Also read ${relativeTo(project, tier)}.`)
    return [
      `<capability name="${name}" file="${relativeTo(project, spec)}">`,
      ...texts,
      ...more,
      '</capability>',
    ].join('\n\n')
  })
  return promptNamed('living-requirements', { requirements: parts.join('\n\n') })
}

/** Records the capabilities of the files that a feature names, and of those that its branch has changed. */
export async function loadForFeature(workspace: Workspace, folder: SpecFolder): Promise<void> {
  const { files } = workspace
  const { project } = folder
  if (catalogueOf(files, project).capabilities.length === 0) return
  const file = featureFileOf(folder)
  const words = `${describeSpec(folder).record?.request ?? ''}\n${file ? folder.read(file) : ''}`
  const named = (words.match(PATH) ?? []).map((path) =>
    joinPath(project, tidyPath(path).replace(/[./)\]]+$/, '')),
  )
  const changed = (await filesOnBranch(workspace)).filter(
    (path) => !isMarkdown(path) && !isWithin(folder.path, path),
  )
  await recordLoaded(workspace, folder, requirementsFor(files, [...named, ...changed], project))
}

/** What a step's prompt says of living specs, or ''. */
export function livingNotes(files: WorkspaceFiles, folder: SpecFolder, step: string): string {
  const { project } = folder
  const { capabilities, registry, state } = catalogueOf(files, project)
  if (capabilities.length === 0 || step === 'tasks') return ''
  const forTasks = step === 'implement' ? requirementsFor(files, taskFiles(folder), project) : []
  const rules = step === 'implement' ? [] : (registry.rules?.[step === 'specify' ? 'spec' : 'plan'] ?? [])
  const index = capabilities
    .filter(({ registered }) => registered)
    .map(
      ({ name, match, spec }) =>
        `- ${name} (${relativeTo(project, spec)}): ${match.map((glob) => relativeTo(project, glob)).join(', ')}`,
    )
  return [
    requirementsInWords(forTasks.length > 0 ? forTasks : loadedBy(files, folder), project),
    step === 'specify' &&
      state === 'on' &&
      promptNamed('living-specify', {
        spec: relativeTo(project, folder.path),
        capabilities: index.join('\n'),
      }),
    rules.length > 0 && ['This project also asks:', ...rules.map((rule) => `- ${rule}`)].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function taskFiles(folder: SpecFolder): string[] {
  const file = describeSpec(folder).steps.find(({ name }) => name === 'tasks')?.file
  const { tasks } = readFacts(file ? folder.read(file) : '')
  return tasks.flatMap(({ done, files }) => (done ? [] : files)).map((path) => joinPath(folder.project, path))
}
