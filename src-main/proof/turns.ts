import { relativeTo } from '@core/paths'
import { changeCodeComments, readCodeComments } from '@core/proof/code-comments'
import { addPass, keyOfTask, offersConverge, tasksAdded } from '@core/proof/converge'
import { finishStep, startStep } from '@core/record/transitions'
import { Refusal } from '@core/refusal'
import { withUsage } from '@core/runs/record-usage'
import { describeSpec, storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { plural } from '@core/words'
import { SPEC_KIT } from '@core/workflows/formats'
import { stampNow } from '../record/progress'
import { tasksOf } from '../record/task-list'
import { nodePrompt } from '../runs/step-prompt'
import type { Turn } from '../runs/turn'
import { promptNamed } from '../system/resources'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { changesOf } from './review'

const STEP = 'converge'

/** The agent adds a task for each thing that the code still lacks. The status stays as it is. */
export function convergeTurn(workspace: Workspace, folder: SpecFolder): Turn {
  if (!offersConverge(describeSpec(folder)))
    throw new Refusal('not-allowed', 'Converge needs a ticked task, and a spec that is not yet completed.')
  const before = tasksOf(folder)
  const tasksNow = () => tasksOf(specNamed(workspace, folder.path))
  const node = { name: STEP, commands: folder.format.id === SPEC_KIT.id ? [`speckit.${STEP}`] : [] }
  const started = stampNow('extension')
  return {
    spec: folder,
    step: STEP,
    label: 'Converge',
    prompt: (reader) => nodePrompt(workspace, reader, folder, node),
    missingOutput() {
      const lost = tasksAdded(tasksNow(), before)
      return lost.length > 0 ? `it took ${plural(lost.length, 'task')} out of the list` : null
    },
    onStart: () => updateRecord(workspace, folder, (record) => startStep(record, STEP, started)),
    async onEnd(run) {
      if (run.state !== 'done') return
      const stamp = stampNow('extension')
      const added = tasksAdded(before, tasksNow()).map(keyOfTask)
      const pass = { startedAt: started.at, finishedAt: stamp.at, by: stamp.by, added }
      await updateRecord(workspace, folder, (record) =>
        withUsage(addPass(finishStep(record, STEP, stamp), pass), run),
      )
    },
  }
}

/** Gives the pending comments on the diff, and the flags, to an agent that may edit the project. */
export async function reworkTurn(workspace: Workspace, folder: SpecFolder): Promise<Turn> {
  const comments = readCodeComments(storedRecordOf(folder) ?? {}).filter(({ status }) => status === 'pending')
  const { flags } = await changesOf(workspace, folder)
  const points = [
    ...comments.map(({ file, line, removed, quote, comment }) => {
      const place = `${relativeTo(folder.project, file)}, ${removed ? 'removed from ' : ''}line ${line}`
      return `- ${place} (${JSON.stringify(quote.trim())}): ${comment.replaceAll('\n', '\n  ')}`
    }),
    ...flags.map(({ message }) => `- ${message}`),
  ]
  if (points.length === 0) throw new Refusal('not-allowed', 'There is no comment or flag to send.')
  const ids = comments.map(({ id }) => id)
  return {
    spec: folder,
    step: 'rework',
    label: 'Rework',
    grants: ['edit', 'checks'],
    prompt: promptNamed('rework', {
      spec: relativeTo(folder.project, folder.path),
      points: points.join('\n'),
    }),
    async onEnd(run) {
      if (run.state === 'done')
        await updateRecord(workspace, folder, (record) =>
          withUsage(changeCodeComments(record, ids, { status: 'sent' }), run),
        )
    },
  }
}
