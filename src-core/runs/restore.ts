import { storedHistory } from '../record/history'
import { mergeRecords } from '../record/merge'
import { readStatus } from '../record/record'
import { rankOf } from '../record/status'
import { listOf, objectOf, type StoredRecord } from '../record/stored'
import { plural } from '../words'

const identityOf = (comment: unknown) => objectOf(comment).id ?? JSON.stringify(comment)

function commentsMissingFrom(record: StoredRecord, earlier: StoredRecord): unknown[] {
  const present = new Set(listOf(record.reviewComments).map(identityOf))
  return listOf(earlier.reviewComments).filter((comment) => !present.has(identityOf(comment)))
}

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
    comments.length > 0 && plural(comments.length, 'comment'),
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
    ...(comments.length > 0 && { reviewComments: [...comments, ...listOf(now.reviewComments)] }),
  }
  return { record, restored: new Intl.ListFormat('en-GB').format(lost as string[]) }
}

/** What is to be kept after a change that was meant: a comment that a person deleted stays deleted. */
export function keptAfter(kept: StoredRecord, before: StoredRecord, after: StoredRecord): StoredRecord {
  const deleted = new Set(commentsMissingFrom(after, before).map(identityOf))
  const reviewComments = listOf(kept.reviewComments).filter((comment) => !deleted.has(identityOf(comment)))
  return restoreDropped({ ...kept, ...(deleted.size > 0 && { reviewComments }) }, after)?.record ?? after
}
