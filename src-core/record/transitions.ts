import { readRecord, type HistoryEntry } from './record'
import { rankOf, STEP_STATUSES, type Stage, type Status } from './status'
import { storedList, type StoredRecord } from './stored'

/** Who made a change, in the words that SpecKit Companion trusts, and when. */
export interface Stamp {
  by: 'extension' | 'user' | 'cli' | 'ai' | 'derive'
  at: string
}

export function newRecord(
  identity: { workflow: string; specName: string; branch: string },
  at: string,
): StoredRecord {
  return { ...identity, selectedAt: at, currentStep: 'specify', status: 'draft', history: [] }
}

export const startStep = (record: StoredRecord, step: Stage, stamp: Stamp): StoredRecord =>
  logStep(record, { step, substep: null, kind: 'start', ...stamp }, STEP_STATUSES[step].running)

export const finishStep = (record: StoredRecord, step: Stage, stamp: Stamp): StoredRecord =>
  logStep(record, { step, substep: null, kind: 'complete', ...stamp }, STEP_STATUSES[step].settled)

/** The entry is always logged, but the status only ever moves forward. */
function logStep(record: StoredRecord, entry: HistoryEntry, status: Status): StoredRecord {
  const history = [...storedList(record, 'history' in record ? 'history' : 'transitions'), entry]
  const advances = rankOf(status) > rankOf(readRecord(record).status)
  return { ...record, ...(advances && { currentStep: entry.step, status }), history }
}
