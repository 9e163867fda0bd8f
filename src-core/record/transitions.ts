import { lastBoundary, readHistory, storedHistory, type HistoryEntry } from './history'
import { migrateRecord, readStatus } from './record'
import { isClosed, isStage, rankOf, stageOf, STEP_STATUSES, type Status } from './status'
import { textOf, type StoredRecord } from './stored'

/** The writers whose times count, in SpecKit Companion's words. */
export const WRITERS = ['extension', 'user', 'cli', 'ai', 'derive'] as const

/** Who made a change, and when. */
export interface Stamp {
  by: (typeof WRITERS)[number]
  at: string
}

export function newRecord(
  identity: { workflow: string; specName: string; branch: string },
  at: string,
): StoredRecord {
  return { ...identity, selectedAt: at, currentStep: 'specify', status: 'draft', history: [] }
}

/** Every start is logged, so that a second attempt shows. */
export const startStep = (record: StoredRecord, step: string, stamp: Stamp): StoredRecord =>
  logForward(
    record,
    { step, substep: null, kind: 'start', ...stamp },
    isStage(step) ? STEP_STATUSES[step].running : undefined,
  )

/** An attempt has one finish: the agent and whoever started it may both report it. */
export function finishStep(record: StoredRecord, step: string, stamp: Stamp): StoredRecord {
  const status = isStage(step) ? STEP_STATUSES[step].settled : undefined
  const finished = lastBoundary(readHistory(record), step)?.kind === 'complete'
  if (finished && !advances(record, status)) return record
  return logForward(record, { step, substep: null, kind: 'complete', ...stamp }, status)
}

const advances = (record: StoredRecord, status?: Status) =>
  status !== undefined && rankOf(status) > rankOf(readStatus(record))

/** Every entry is logged, but the status only ever moves forward. */
export function logForward(
  record: StoredRecord,
  added: HistoryEntry | HistoryEntry[],
  status?: Status,
): StoredRecord {
  const entries = [added].flat()
  const logged = { ...migrateRecord(record), history: [...storedHistory(record), ...entries] }
  if (advances(record, status)) return { ...logged, currentStep: entries.at(-1)?.step, status }
  // Written out, because a history with no status would read as "implementing".
  return { ...logged, status: readStatus(record) }
}

/** Sets any status outright. It is the one change that can move a spec back. */
export function setStatus(record: StoredRecord, status: Status, stamp: Stamp): StoredRecord {
  const current = textOf(record.currentStep)
  const stage = stageOf(status)
  const closing = isClosed(status)
  const step = stage ?? (closing && current !== 'archived' ? current : null) ?? 'specify'
  const kind = closing || (stage && STEP_STATUSES[stage].settled === status) ? 'complete' : 'start'
  return { ...logForward(record, { step, substep: null, kind, ...stamp, status }), currentStep: step, status }
}
