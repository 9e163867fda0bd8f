import * as z from 'zod'
import { isObject, storedList, type StoredRecord } from '../record/stored'
import { Refusal } from '../refusal'
import type { SpecStep } from '../specs/spec'
import { anchorSchema } from './anchors'

const optionalText = z.string().optional().catch(undefined)
const replySchema = z.object({
  author: z.string().catch(''),
  text: z.string(),
  createdAt: z.string().catch(''),
})

/** A comment in SpecKit Companion's shape. The keys after `anchor` are ours. */
const storedSchema = z.object({
  id: z.string(),
  doc: z.string(),
  comment: z.string(),
  status: z.enum(['pending', 'applied']).catch('pending'),
  createdAt: z.string().catch(''),
  anchor: anchorSchema,
  author: optionalText,
  replies: z.array(replySchema).optional().catch(undefined),
  /** Who closed it without a revision. */
  resolvedBy: optionalText,
  /** It is to be sent although its words are gone. */
  kept: z.boolean().optional().catch(undefined),
})

export type StoredComment = z.infer<typeof storedSchema>

/** A comment placed in its document as that is now. */
export interface Comment {
  id: string
  /** Relative to the spec's folder. */
  file: string
  line: number | null
  text: string
  status: StoredComment['status']
  outdated: boolean
  kept: boolean
  /** The line that it was made on. */
  quote: string
  /** The words of that line that were selected. */
  words: string | null
  author: string | null
  createdAt: string
  resolvedBy: string | null
  replies: z.infer<typeof replySchema>[]
}

export const readComments = ({ reviewComments }: StoredRecord): StoredComment[] =>
  (Array.isArray(reviewComments) ? reviewComments : []).flatMap(
    (entry) => storedSchema.safeParse(entry).data ?? [],
  )

/** A comment exactly as it is on disk, so that keys which we do not know survive. */
export type RawComment = Record<string, unknown>

/** Adds a comment at the end or, for one that is put back, where it was. */
export function addComment(record: StoredRecord, comment: RawComment, index = Infinity): StoredRecord {
  const all = storedList(record, 'reviewComments')
  if (all.some((entry) => isObject(entry) && entry.id === comment.id)) return record
  return { ...record, reviewComments: all.toSpliced(index, 0, comment) }
}

export function findComment(record: StoredRecord, id: string): { comment: RawComment; index: number } {
  const all = storedList(record, 'reviewComments')
  const index = all.findIndex((entry) => isObject(entry) && entry.id === id)
  const comment = all[index]
  if (isObject(comment)) return { comment, index }
  throw new Refusal('not-found', `There is no comment "${id}". It may have been deleted.`)
}

/** Sets some keys of a comment. An undefined value removes its key. */
export function changeComment(
  record: StoredRecord,
  id: string,
  change: (comment: RawComment) => RawComment,
): StoredRecord {
  const { comment, index } = findComment(record, id)
  const changed = { ...comment, ...change(comment) }
  return { ...record, reviewComments: storedList(record, 'reviewComments').with(index, changed) }
}

export const removeComment = (record: StoredRecord, id: string): StoredRecord => ({
  ...record,
  reviewComments: storedList(record, 'reviewComments').toSpliced(findComment(record, id).index, 1),
})

/** The name that a record gives a document: its step's for a main file, else its path without `.md`. */
export function documentKey(steps: SpecStep[], file: string): string {
  const step = steps.find((one) => one.file === file)?.name
  if (step) return step === 'specify' ? 'spec' : step
  const path = file.replace(/\.md$/i, '')
  return path.includes('/') ? path : path.toLowerCase()
}
