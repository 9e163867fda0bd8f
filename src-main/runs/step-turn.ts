import { isClosed, type Stage } from '@core/record/status'
import { finishStep, startStep, type Stamp } from '@core/record/transitions'
import { Refusal } from '@core/refusal'
import { missingOutput, type SpecSnapshot } from '@core/runs/output'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { stepPrompt } from './step-prompt'
import type { Turn } from './turn'

const stamp = (): Stamp => ({ by: 'extension', at: new Date().toISOString() })

const snapshotOf = (folder: SpecFolder): SpecSnapshot => ({ spec: describeSpec(folder), files: folder.files })

/** A pipeline step: a turn, with its start and its finish in the record. */
export function stepTurn(workspace: Workspace, folder: SpecFolder, step: Stage): Turn {
  const before = snapshotOf(folder)
  if (isClosed(before.spec.status)) throw new Refusal('not-allowed', `This spec is ${before.spec.status}.`)
  return {
    spec: folder,
    step,
    label: step.charAt(0).toUpperCase() + step.slice(1),
    prompt: (provider) => stepPrompt(workspace, provider, folder, step),
    missingOutput: () => missingOutput(step, before, snapshotOf(specNamed(workspace, folder.path))),
    onStart: () => updateRecord(workspace, folder, (record) => startStep(record, step, stamp())),
    onEnd: async ({ state }) => {
      if (state === 'done')
        await updateRecord(workspace, folder, (record) => finishStep(record, step, stamp()))
    },
  }
}
