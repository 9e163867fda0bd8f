import { STATUSES, type Status } from './status'
import { isObject, type StoredRecord } from './stored'

export interface HistoryEntry {
  step: string
  substep: string | null
  task?: string
  kind: 'start' | 'complete'
  by: string
  at: string
}

/** A stored record in today's shape, whichever tool and version wrote it. */
export interface RunRecord {
  workflow: string | null
  specName: string | null
  branch: string | null
  /** The words that the spec was asked for in. */
  request: string | null
  status: Status
  history: HistoryEntry[]
}

const OLD_STATUSES = new Map<unknown, Status>([
  ['active', 'implementing'],
  ['tasks-done', 'ready-to-implement'],
])

export const textOf = (value: unknown): string | null =>
  typeof value === 'string' && value !== '' ? value : null

export const isStepLevel = ({ substep, task }: HistoryEntry): boolean =>
  substep === null && task === undefined

export function readRecord(stored: StoredRecord): RunRecord {
  const entries = stored.history ?? stored.transitions
  const history = Array.isArray(entries) ? entries.flatMap(readEntry) : []
  return {
    workflow: textOf(stored.workflow),
    specName: textOf(stored.specName),
    branch: textOf(stored.branch),
    request: textOf(stored.request),
    status:
      STATUSES.find((status) => status === stored.status) ??
      OLD_STATUSES.get(stored.status) ??
      (history.length > 0 ? 'implementing' : 'draft'),
    history,
  }
}

function readEntry(entry: unknown): HistoryEntry[] {
  if (!isObject(entry) || typeof entry.step !== 'string') return []
  const substep = textOf(entry.substep)
  const task = textOf(entry.task)
  // Before `kind` existed, an entry that came "from" itself was a finish.
  const { from } = entry
  const fromItself = isObject(from) && from.step === entry.step && (!substep || from.substep === substep)
  const kind = entry.kind === 'complete' || (entry.kind === undefined && fromItself) ? 'complete' : 'start'
  const by = textOf(entry.by) ?? 'unknown'
  return [{ step: entry.step, substep, ...(task && { task }), kind, by, at: textOf(entry.at) ?? '' }]
}
