import { storedHistory } from '../record/history'
import { mergeRecords } from '../record/merge'
import { readStatus } from '../record/record'
import { rankOf } from '../record/status'
import { listOf, objectOf, type StoredRecord } from '../record/stored'
import { plural } from '../words'

const identityOf = (comment: unknown) => objectOf(comment).id ?? JSON.stringify(comment)

/** On documents, and on lines of the code's diff. */
const COMMENT_KEYS = ['reviewComments', 'codeComments']

const without = (comments: unknown, others: unknown) => {
  const identities = new Set(listOf(others).map(identityOf))
  return listOf(comments).filter((comment) => !identities.has(identityOf(comment)))
}

/** Each list that has lost comments, with those comments. */
const commentsMissingFrom = (record: StoredRecord, earlier: StoredRecord) =>
  COMMENT_KEYS.map((key) => ({ key, missing: without(earlier[key], record[key]) })).filter(
    ({ missing }) => missing.length > 0,
  )

/** The record with what it has lost since `kept`, and that in words, or null when nothing is lost. */
export function restoreDropped(
  kept: StoredRecord,
  now: StoredRecord,
): { record: StoredRecord; restored: string } | null {
  const comments = commentsMissingFrom(now, kept)
  const history = storedHistory(
    mergeRecords({}, { history: storedHistory(kept) }, { history: storedHistory(now) }),
  )
  const entries = history.length - storedHistory(now).length
  const lost = [
    comments.length > 0 && plural(comments.flatMap(({ missing }) => missing).length, 'comment'),
    entries > 0 && `${plural(entries, 'line')} of history`,
    kept.request !== undefined && now.request === undefined && 'the request',
  ].filter(Boolean)
  if (lost.length === 0) return null

  const fellBack = entries > 0 && rankOf(readStatus(now)) < rankOf(readStatus(kept))
  const record = {
    ...kept,
    ...now,
    ...(fellBack && { status: kept.status, currentStep: kept.currentStep }),
    history,
    ...Object.fromEntries(comments.map(({ key, missing }) => [key, [...missing, ...listOf(now[key])]])),
  }
  return { record, restored: new Intl.ListFormat('en-GB').format(lost as string[]) }
}

/** What is to be kept after a change that was meant: a comment that a person deleted stays deleted. */
export function keptAfter(kept: StoredRecord, before: StoredRecord, after: StoredRecord): StoredRecord {
  const left = commentsMissingFrom(after, before).map(
    ({ key, missing }) => [key, without(kept[key], missing)] as const,
  )
  return restoreDropped({ ...kept, ...Object.fromEntries(left) }, after)?.record ?? after
}
