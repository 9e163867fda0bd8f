import { STATUSES, type Status } from './status'
import { isObject, listOf, objectOf, textOf, type StoredRecord } from './stored'

export interface HistoryEntry {
  /** Any name: a workflow may have steps of its own. */
  step: string
  substep: string | null
  task?: string
  kind: 'start' | 'complete'
  by: string
  at: string
  /** The status that it set outright. Such an entry records a decision, not work. */
  status?: Status
}

/** Read-only, because one reading is shared between callers. */
export type History = readonly Readonly<HistoryEntry>[]

const TASK_ID = /^T\d+[a-z]?$/

export const isStepLevel = ({ substep, task }: HistoryEntry): boolean =>
  substep === null && task === undefined

const histories = new WeakMap<object, History>()

export function readHistory(stored: StoredRecord): History {
  const entries = storedHistory(stored)
  const history = histories.get(entries) ?? entries.flatMap(readEntry)
  histories.set(entries, history)
  return history
}

/** The entries as they are stored. An old record has them in `transitions`, and its times in `stepHistory`. */
export function storedHistory({ history, transitions, stepHistory }: StoredRecord): readonly unknown[] {
  if (listOf(history).length > 0) return listOf(history)
  const entries = [...listOf(transitions)]
  const logged = entries.flatMap(readEntry).filter(isStepLevel)
  for (const [step, times] of Object.entries(objectOf(stepHistory))) {
    const { startedAt, completedAt } = objectOf(times)
    for (const [kind, at] of Object.entries({ start: startedAt, complete: completedAt })) {
      if (typeof at !== 'string' || logged.some((one) => one.step === step && one.kind === kind)) continue
      const later = entries.findIndex((other) => timeOf(other) > Date.parse(at))
      entries.splice(later < 0 ? entries.length : later, 0, { step, substep: null, kind, by: 'derive', at })
    }
  }
  return entries
}

/** NaN for an entry with no readable time. */
export const timeOf = (entry: unknown): number => Date.parse(textOf(objectOf(entry).at) ?? '')

export function readEntry(entry: unknown): HistoryEntry[] {
  if (!isObject(entry) || typeof entry.step !== 'string') return []
  const named = textOf(entry.substep)
  // Old records put a task's id where the substep goes.
  const task = textOf(entry.task) ?? (named && TASK_ID.test(named) ? named : null)
  // Before `kind` existed, an entry that came "from" itself was a finish.
  const { from } = entry
  const fromItself = isObject(from) && from.step === entry.step && (!named || from.substep === named)
  const status = STATUSES.find((one) => one === entry.status)
  return [
    {
      step: entry.step,
      substep: named === task ? null : named,
      ...(task && { task }),
      kind: entry.kind === 'complete' || (entry.kind === undefined && fromItself) ? 'complete' : 'start',
      by: textOf(entry.by) ?? 'unknown',
      at: textOf(entry.at) ?? '',
      ...(status && { status }),
    },
  ]
}

/** The latest start or finish of a step itself. */
export const lastBoundary = (history: History, step: string): HistoryEntry | undefined =>
  history.findLast((entry) => entry.step === step && isStepLevel(entry))
