import { joinPath } from '@core/paths'
import { RECORD_FILE } from '@core/record/stored'
import { EVERY_STEP, resolveChoice } from '@core/runs/choice'
import type { SpecFolder } from '@core/specs/spec'
import type { AgentNode, WorkflowDefinition } from '@core/workflows/definition'
import { formatOfWorkflow, stepsOf } from '@core/workflows/steps'
import { claude } from '../agents/providers/claude'
import { detectProviders, readChoices } from '../runs/agent'
import { nodePrompt, stockPrompt } from '../runs/step-prompt'
import type { Workspace } from '../workspace/workspace'
import { commandFor } from './commands'

function exampleFolder(definition: WorkflowDefinition): SpecFolder {
  const format = formatOfWorkflow(definition)
  return {
    path: joinPath(format.containers[0], 'example'),
    project: '',
    format,
    files: [{ file: RECORD_FILE, size: 0, modifiedAt: 0 }],
    read: () => JSON.stringify({ request: '(the description from the New Spec form)' }),
  }
}

/** What a node of a definition, saved or not, would send for a spec, or for an example of one. */
export async function previewPrompt(
  workspace: Workspace,
  definition: WorkflowDefinition,
  node: AgentNode,
  spec = exampleFolder(definition),
) {
  const { found, fallback } = await detectProviders(workspace)
  const choices = readChoices(workspace)
  const { provider: id } = resolveChoice([
    { provider: fallback },
    choices[EVERY_STEP],
    choices[node.name],
    node,
  ])
  const provider = found.find((one) => one.provider.id === id)?.provider ?? claude
  const reader = { provider, headless: !workspace.options.hasWindow }
  const folder = { ...spec, format: { ...spec.format, workflow: stepsOf(definition) } }
  return {
    provider: provider.name,
    command: commandFor(workspace, reader, folder, node.commands ?? [])?.name ?? null,
    stock: stockPrompt(definition, node.name),
    text: nodePrompt(workspace, reader, folder, node, definition),
  }
}
