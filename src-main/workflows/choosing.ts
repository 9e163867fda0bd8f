import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { isAgentNode, labelOf, type WorkflowDefinition } from '@core/workflows/definition'
import { FORMATS, SPEC_KIT } from '@core/workflows/formats'
import { formatOfWorkflow } from '@core/workflows/steps'
import type { Project } from '../creation/projects'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import { workflowsIn } from './catalogue'
import { COMPANION_EXTENSION } from './followed'

const has = ({ files }: Workspace, project: string, path: string) =>
  files.stat(joinPath(project, path)) !== null

/** What a person should know of running this workflow here, or null. */
export function fallbackNote(workspace: Workspace, project: string, workflow: string): string | null {
  if (workflow !== 'companion' || has(workspace, project, COMPANION_EXTENSION)) return null
  const instead = has(workspace, project, SPEC_KIT.marker)
    ? "Spec Kit's stock commands"
    : "Specdesk's stock prompts"
  return `The Companion extension is not installed in this project, so ${instead} run instead.`
}

function installedIn(workspace: Workspace, { path, formats: [usual] }: Project): string {
  if (usual !== SPEC_KIT) return usual.id
  if (has(workspace, path, COMPANION_EXTENSION)) return 'companion'
  return has(workspace, path, SPEC_KIT.marker) ? 'speckit' : 'lean'
}

/** What a new spec can follow. First is `defaultWorkflow`, or else what the project has installed, or else `lean`. */
export function workflowsFor(workspace: Workspace, project: Project): WorkflowDefinition[] {
  const preferred = [installedIn(workspace, project), readSettings(workspace).settings.defaultWorkflow]
  return workflowsIn(workspace.files)
    .workflows.filter(
      ({ definition, origin }) =>
        origin !== 'built-in' ||
        preferred.includes(definition.name) ||
        project.formats.includes(formatOfWorkflow(definition)),
    )
    .map(({ definition }) => definition)
    .sort((a, b) => preferred.lastIndexOf(b.name) - preferred.lastIndexOf(a.name))
}

export function workflowFor(
  workspace: Workspace,
  project: Project,
  wanted: string | undefined,
): WorkflowDefinition {
  const offered = workflowsFor(workspace, project)
  const name = wanted ?? readSettings(workspace).settings.defaultWorkflow
  const found = offered.find((one) => name === '' || one.name === name)
  if (found) return found
  const known = offered.map((one) => one.name).join(', ')
  const problems = workflowsIn(workspace.files).problems.filter((problem) => problem.includes(name))
  const wayOut = FORMATS.filter(({ id }) => id === name).map(
    ({ marker }) => `To start using it, make the folder ${marker}.`,
  )
  throw new Refusal(
    'bad-input',
    [`This project has no workflow "${name}". It has: ${known}.`, ...wayOut, ...problems].join(' '),
  )
}

/** A workflow as the New Spec form offers it. */
export function offerOf(workspace: Workspace, project: string, definition: WorkflowDefinition) {
  const { name, description, providers, buttons = [] } = definition
  const firstStep = definition.nodes.find(isAgentNode)?.name ?? 'specify'
  return {
    ...{ name, label: labelOf(definition), description, providers, firstStep },
    note: fallbackNote(workspace, project, name),
    buttons: buttons.filter(({ node }) => node === 'specify' || node === firstStep),
  }
}
