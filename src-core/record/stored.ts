import { bomOf, lineEndingOf, withoutBom } from '../documents/lines'
import { nestsTooDeep, TOO_DEEP } from '../limits'
import { messageOf, Refusal } from '../refusal'

export const RECORD_FILE = '.spec-context.json'

/**
 * A record exactly as it is on disk. A change is made to a copy of this, so keys that we do not know survive.
 * One parse is shared between callers, which is why it, and each part that these helpers give, is read-only.
 */
export type StoredRecord = Readonly<Record<string, unknown>>

export const isObject = (value: unknown): value is StoredRecord =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const textOf = (value: unknown): string | null =>
  typeof value === 'string' && value !== '' ? value : null

export const objectOf = (value: unknown): StoredRecord => (isObject(value) ? value : {})

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])

export const hasConflictMarkers = (text: string): boolean => /^<{7} /m.test(withoutBom(text))

/** One operation reads its spec's record several times over. */
let latest: { text: string; record: StoredRecord } | undefined

export function parseRecord(text: string, path: string): StoredRecord {
  if (latest?.text === text) return latest.record
  // Other files are read in the same way, but only a record can be merged or reset.
  const until = path.endsWith(RECORD_FILE) ? 'mended, merged or reset' : 'mended'
  const refuse = (cause: string) =>
    new Refusal('unreadable', `${path} ${cause}. It is left as it is until it is ${until}.`)
  if (hasConflictMarkers(text)) throw refuse('holds merge conflict markers')
  let value: unknown
  try {
    value = JSON.parse(withoutBom(text))
  } catch (error) {
    throw refuse(`is not valid JSON (${messageOf(error)})`)
  }
  if (!isObject(value)) throw refuse('does not hold a JSON object')
  if (nestsTooDeep(value)) throw refuse(`is ${TOO_DEEP}`)
  latest = { text, record: value }
  return value
}

/** The record as text, with the BOM, indent and line endings of the text that it replaces. */
export function serializeRecord(record: StoredRecord, previous = '\n'): string {
  const indent = /^[ \t]+(?=")/m.exec(previous)?.[0] ?? '  '
  const json = JSON.stringify(record, null, indent) + (previous.endsWith('\n') ? '\n' : '')
  return bomOf(previous) + json.replaceAll('\n', lineEndingOf(previous))
}

/** The list under a key. Anything else there is somebody's data, so it is refused rather than replaced. */
export function storedList(record: StoredRecord, key: string): readonly unknown[] {
  const value = record[key] ?? []
  if (Array.isArray(value)) return value
  throw new Refusal('unreadable', `"${key}" in ${RECORD_FILE} is not a list. Mend it, then try again.`)
}

/** The object under a key, refused in the same way when something else is there. */
export function storedObject(record: StoredRecord, key: string): StoredRecord {
  const value = record[key] ?? {}
  if (isObject(value)) return value
  throw new Refusal('unreadable', `"${key}" in ${RECORD_FILE} is not an object. Mend it, then try again.`)
}
