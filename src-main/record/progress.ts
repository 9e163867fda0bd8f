import { allTasksDone } from '@core/documents/progress'
import { readHistory } from '@core/record/history'
import type { StoredRecord } from '@core/record/stored'
import { finishTasks, type TaskFinish } from '@core/record/tasks'
import { finishStep, type Stamp } from '@core/record/transitions'
import { storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import { tasksOf, tickBoxes, workerEventsOf } from './task-list'

/** The workers' events that the record does not hold yet. */
export function unfoldedEvents(workspace: Workspace, folder: SpecFolder): TaskFinish[] {
  const logged = new Set(readHistory(storedRecordOf(folder) ?? {}).map(({ task, at }) => `${task} ${at}`))
  return workerEventsOf(workspace, folder).filter(({ task, at }) => !logged.has(`${task} ${at}`))
}

/**
 * Ticks the boxes of finished tasks, and gives the change that logs them and ends implement after the last.
 * @param sync Also log the boxes that were ticked by hand.
 */
export async function taskProgress(
  workspace: Workspace,
  folder: SpecFolder,
  { finishes, sync, stamp }: { finishes: TaskFinish[]; sync?: boolean; stamp: Stamp },
): Promise<(record: StoredRecord) => StoredRecord> {
  await tickBoxes(
    workspace,
    folder,
    finishes.map(({ task }) => task),
  )
  const tasks = tasksOf(folder)
  return (before) => {
    let record = finishTasks(before, finishes)
    if (sync) {
      const logged = new Set(readHistory(record).map(({ task }) => task))
      const unlogged = tasks.flatMap(({ id, done }) => (id && done && !logged.has(id) ? id : []))
      record = finishTasks(
        record,
        unlogged.map((task) => ({ task, ...stamp })),
      )
    }
    return allTasksDone(tasks) ? finishStep(record, 'implement', stamp) : record
  }
}

/** Takes the workers' events into the record, if there are any. */
export async function foldEvents(workspace: Workspace, folder: SpecFolder): Promise<void> {
  const finishes = unfoldedEvents(workspace, folder)
  if (finishes.length === 0) return
  const stamp = stampNow('derive')
  await updateRecord(workspace, folder, await taskProgress(workspace, folder, { finishes, stamp }))
}

export const stampNow = (by: Stamp['by']): Stamp => ({ by, at: new Date().toISOString() })
