import { objectOf } from '../record/stored'

/** Whether a run record, as stored or as read, is that of a spec that was made as a bug. */
export const isBug = (record: unknown): boolean => objectOf(record).kind === 'bug'
