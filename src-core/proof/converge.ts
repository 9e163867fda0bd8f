import type { Task } from '../documents/document'
import { allTasksDone } from '../documents/progress'
import { groupBy } from '../groups'
import { stringsOf } from '../record/notes'
import { isClosed } from '../record/status'
import { listOf, objectOf, storedList, textOf, type StoredRecord } from '../record/stored'
import type { SpecSummary } from '../specs/spec'

/** Once there is code to compare, and until the spec is closed. */
export const offersConverge = ({ status, tasks }: SpecSummary): boolean =>
  !isClosed(status) && tasks.total > 0 && (tasks.done > 0 || status === 'implemented')

export const keyOfTask = ({ id, text }: Task): string => id ?? text

/** The tasks that were not there before. An id that was used a second time is a new task too. */
export function tasksAdded(before: Task[], now: Task[]): Task[] {
  const unmatched = groupBy(before, keyOfTask)
  return now.filter((task) => !unmatched.get(keyOfTask(task))?.pop())
}

/** In SpecKit Companion's shape. */
export const addPass = (
  record: StoredRecord,
  pass: { startedAt: string; finishedAt: string; by: string; added: string[] },
): StoredRecord => ({ ...record, convergePasses: [...storedList(record, 'convergePasses'), pass] })

export interface Convergence {
  at: number
  /** How many tasks the last pass added. */
  gaps: number
  /** How many of those are open. */
  open: number
  /** It added none, and no task is open: a pass passes over what an open task covers. */
  converged: boolean
}

export function convergenceOf(record: StoredRecord, tasks: Task[]): Convergence | null {
  const pass = listOf(record.convergePasses)
    .map(objectOf)
    .findLast(({ finishedAt, added }) => Date.parse(textOf(finishedAt) ?? '') && Array.isArray(added))
  if (!pass) return null
  const added = stringsOf(pass.added)
  const keys = new Set(added)
  return {
    at: Date.parse(String(pass.finishedAt)),
    gaps: added.length,
    converged: added.length === 0 && allTasksDone(tasks),
    open: tasks.filter((task) => !task.done && keys.has(keyOfTask(task))).length,
  }
}
