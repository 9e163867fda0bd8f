import { readReproduction, type Reproduction } from '../red-check/bug'
import { readHistory, storedHistory, type History } from './history'
import { readNotes, type RunNotes } from './notes'
import { STATUSES, type Status } from './status'
import { listOf, textOf, type StoredRecord } from './stored'

/** A stored record in today's shape, whichever tool and version wrote it. */
export interface RunRecord extends RunNotes {
  workflow: string | null
  specName: string | null
  branch: string | null
  /** The words that the spec was asked for in. */
  request: string | null
  /** `bug` for a spec that was made as one. */
  kind: string | null
  reproduction: Reproduction | null
  status: Status
  history: History
}

const OLD_STATUSES = new Map<unknown, Status>([
  ['active', 'implementing'],
  ['tasks-done', 'ready-to-implement'],
])

export const readRecord = (stored: StoredRecord): RunRecord => ({
  workflow: stored.workflow === 'default' ? 'speckit' : textOf(stored.workflow),
  specName: textOf(stored.specName),
  branch: textOf(stored.branch),
  request: textOf(stored.request),
  kind: textOf(stored.kind),
  reproduction: readReproduction(stored),
  status: readStatus(stored),
  history: readHistory(stored),
  ...readNotes(stored),
})

export function readStatus(stored: StoredRecord): Status {
  if (stored.currentStep === 'archived') return 'archived'
  return knownStatus(stored) ?? (readHistory(stored).length > 0 ? 'implementing' : 'draft')
}

/** However a person or an agent typed it: "Ready to implement" is `ready-to-implement`. */
export function knownStatus({ status }: StoredRecord): Status | undefined {
  const typed = textOf(status)
    ?.normalize('NFKC')
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.join('-')
  return STATUSES.find((one) => one === typed) ?? OLD_STATUSES.get(typed)
}

/** The record in today's shape, with nothing lost. One that is in it already comes back unchanged. */
export function migrateRecord(stored: StoredRecord): StoredRecord {
  const record = { ...stored }
  if (OLD_STATUSES.has(stored.status)) record.status = knownStatus(stored)
  if (listOf(stored.history).length > 0) return record

  const history = storedHistory(stored)
  if (stored.history && !Array.isArray(stored.history)) {
    record.historyQuarantined =
      'historyQuarantined' in stored ? [stored.historyQuarantined, stored.history] : stored.history
    record.history = []
  }
  if (history.length > 0) record.history = history
  if (Array.isArray(stored.transitions)) delete record.transitions
  return record
}
