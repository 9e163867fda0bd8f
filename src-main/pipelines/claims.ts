import { rmSync } from 'node:fs'
import { withBoxes } from '@core/documents/edits'
import { linesOf } from '@core/documents/lines'
import { readFacts } from '@core/documents/parser'
import { joinPath } from '@core/paths'
import { faultOfClaim } from '@core/pipelines/claims'
import { readEvents, type TaskFinish } from '@core/record/tasks'
import { stampNow, taskProgress } from '../record/progress'
import { claimsPathOf, eventsPathOf, taskFileOf, tasksOf, workerEventsOf } from '../record/task-list'
import { printsOf } from '../workspace/prints'
import { updateRecord } from '../workspace/record-writer'
import { changeSharedFile } from '../workspace/shared-file'
import type { Walk } from './walk'

/** A worker that ticks its own box or writes to the event log has only made a claim in another way. */
async function takeClaims({ workspace, folder }: Walk, ids: string[]): Promise<TaskFinish[]> {
  const { files } = workspace
  const ticked = tasksOf(folder).flatMap(({ id, done }) =>
    id && done ? { task: id, ...stampNow('ai') } : [],
  )
  const logged = workerEventsOf(workspace, folder)
  const said = readEvents(files.readTextIfPresent(claimsPathOf(folder)) ?? '')
  const isTaken = ({ task }: TaskFinish) => ids.includes(task)
  if (logged.some(isTaken))
    await changeSharedFile(files, eventsPathOf(folder), (text) =>
      linesOf(text ?? '')
        .filter((line) => !readEvents(line).some(isTaken))
        .join('\n'),
    )
  return [...ticked, ...logged, ...said].filter(isTaken)
}

/** Checks these tasks on disk, and ticks those that their worker both claimed and did. */
export async function settleClaims(walk: Walk, ids: string[]): Promise<void> {
  const { workspace, folder, journey } = walk
  const claims = await takeClaims(walk, ids)
  const tasks = tasksOf(folder)
  const finishes: TaskFinish[] = []
  const faults: Record<string, string> = {}
  for (const id of ids) {
    const before = journey.given[id] ?? {}
    const claim = claims.findLast(({ task }) => task === id)
    const named = tasks.find((task) => task.id === id)?.files ?? []
    const now = printsOf(workspace.files, [...Object.keys(before), ...named], folder.project)
    const fault = faultOfClaim(named, before, now)
    if (claim && !fault)
      finishes.push({ ...claim, files: Object.keys(before).filter((file) => before[file] !== now[file]) })
    else faults[id] = claim ? `it was reported as done, but ${fault}` : 'its worker did not report it as done'
  }

  const file = taskFileOf(folder)
  if (file)
    await changeSharedFile(workspace.files, joinPath(folder.path, file), (text) => {
      const wrong = readFacts(text ?? '').tasks.filter(({ id, done }) => done && id !== null && id in faults)
      return text && withBoxes(text, wrong, false)
    })
  if (finishes.length > 0)
    await updateRecord(
      workspace,
      folder,
      await taskProgress(workspace, folder, { finishes, stamp: stampNow('extension') }),
    )
  journey.out = journey.out.filter((id) => !ids.includes(id))
  if (journey.out.length === 0) rmSync(workspace.files.resolve(claimsPathOf(folder)), { force: true })
  const others = Object.entries(walk.pipeline.rejected).filter(([id]) => !ids.includes(id))
  walk.update({ rejected: { ...Object.fromEntries(others), ...faults } })
}
