import { isStage, requireOpen } from '@core/record/status'
import { finishStep, startStep } from '@core/record/transitions'
import { Refusal } from '@core/refusal'
import { missingOutput, type SpecSnapshot } from '@core/runs/output'
import { withUsage } from '@core/runs/record-usage'
import { stepLabel, type Run } from '@core/runs/run'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { isAgentNode, labelOf, type AgentNode } from '@core/workflows/definition'
import { stampNow } from '../record/progress'
import { workflowOf } from '../workflows/catalogue'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { nodePrompt } from './step-prompt'
import type { Turn } from './turn'

const snapshotOf = (folder: SpecFolder): SpecSnapshot => ({ spec: describeSpec(folder), files: folder.files })

/** The turn of the step that has this name in the spec's workflow. */
export function stepTurn(workspace: Workspace, folder: SpecFolder, step: string): Turn {
  const nodes = workflowOf(workspace, folder).nodes.filter(isAgentNode)
  const node = nodes.find(({ name }) => name === step)
  if (node) return nodeTurn(workspace, folder, node)
  const names = nodes.map(({ name }) => name).join(', ')
  throw new Refusal('bad-input', `This spec's workflow has no step "${step}". It has: ${names}.`)
}

/** An agent node as a turn, with its start and its finish in the record. `extraPrompt` follows its prompt. */
export function nodeTurn(workspace: Workspace, folder: SpecFolder, node: AgentNode, extraPrompt = ''): Turn {
  const { name: step, provider, model, effort, models } = node
  const before = snapshotOf(folder)
  requireOpen(before.spec.status)
  const finish = (run: Run) =>
    updateRecord(workspace, folder, (record) =>
      withUsage(finishStep(record, step, stampNow('extension')), run),
    )
  async function noteUsage(run: Run) {
    // The spec may have been deleted meanwhile, and a write would bring its folder back.
    if (run.usage && workspace.files.stat(folder.path))
      await updateRecord(workspace, folder, (record) => withUsage(record, run))
  }
  return {
    spec: folder,
    step,
    label: isStage(step) ? stepLabel(step) : labelOf(node),
    provider,
    model,
    effort,
    models,
    ...(node.kind === 'investigate' && { writable: [] }),
    prompt: (reader) => `${nodePrompt(workspace, reader, folder, node)}\n\n${extraPrompt}`.trim(),
    missingOutput: () => missingOutput(step, before, snapshotOf(specNamed(workspace, folder.path))),
    // With no start, its finish has no duration.
    onStart: node.untimed
      ? undefined
      : () => updateRecord(workspace, folder, (record) => startStep(record, step, stampNow('extension'))),
    onEnd: (run) => (run.state === 'done' ? finish(run) : noteUsage(run)),
    onLateUsage: noteUsage,
  }
}
