import * as z from 'zod'
import { isObject, type StoredRecord } from '../record/stored'
import { tidyPath } from './glob'

const names = z.array(z.string()).catch([])

const schema = z.object({
  loaded: names,
  synced: names,
  skipped: z.array(z.looseObject({ name: z.string() })).catch([]),
  /** A loaded capability with no entry here was read whole. */
  loadedRequirements: z.record(z.string(), names).catch({}),
  /** For each synced capability, a digest of the delta that was folded. */
  folded: z.record(z.string(), z.string()).catch({}),
  /** Where the deltas that name no capability were folded, so that a second fold goes to the same place. */
  unmarked: z.string().optional().catch(undefined),
})

/** What a feature's record says of living specs, in SpecKit Companion's keys. */
export type Recorded = z.output<typeof schema>

const storedOf = (record: StoredRecord | null) => (isObject(record?.livingSpecs) ? record.livingSpecs : {})

export const recordedIn = (record: StoredRecord | null): Recorded => schema.parse(storedOf(record))

export const withRecorded = (record: StoredRecord, change: Partial<Recorded>): StoredRecord => ({
  ...record,
  livingSpecs: { ...storedOf(record), ...change },
})

/** Every file that a record says its feature changed. */
export function filesInRecord({
  files_modified: modified,
  history,
  task_summaries: tasks,
}: StoredRecord): string[] {
  const holders = [history, tasks].flatMap((all): unknown[] => Object.values(all ?? {})).filter(isObject)
  return [modified, ...holders.map(({ files }) => files)].flatMap((files) => names.parse(files)).map(tidyPath)
}
