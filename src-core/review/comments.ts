import { textOf } from '../record/record'
import { isObject, storedList, type StoredRecord } from '../record/stored'
import type { SpecStep } from '../specs/spec'
import type { Anchor } from './anchors'

/** A comment in SpecKit Companion's shape. */
export interface StoredComment {
  id: string
  doc: string
  comment: string
  status: 'pending' | 'applied'
  createdAt: string
  anchor: Anchor
}

/** A comment placed in its document as that is now. */
export interface Comment {
  id: string
  /** Relative to the spec's folder. */
  file: string
  line: number | null
  text: string
  status: StoredComment['status']
  outdated: boolean
  /** The words that it was made on. */
  quote: string
}

export function readComments({ reviewComments }: StoredRecord): StoredComment[] {
  return (Array.isArray(reviewComments) ? reviewComments : []).flatMap((entry: unknown) => {
    if (!isObject(entry) || !isObject(entry.anchor)) return []
    const { id, doc, comment, anchor } = entry
    if (typeof id !== 'string' || typeof doc !== 'string' || typeof comment !== 'string') return []
    return {
      id,
      doc,
      comment,
      status: entry.status === 'applied' ? 'applied' : 'pending',
      createdAt: textOf(entry.createdAt) ?? '',
      anchor: {
        heading: textOf(anchor.heading),
        blockText: textOf(anchor.blockText) ?? '',
        line: Number(anchor.line) || 1,
        quote: textOf(anchor.quote) ?? undefined,
      },
    }
  })
}

export const addComment = (record: StoredRecord, comment: StoredComment): StoredRecord => ({
  ...record,
  reviewComments: [...storedList(record, 'reviewComments'), comment],
})

/** The name that a record gives a document: its step's for a main file, else its path without `.md`. */
export function documentKey(steps: SpecStep[], file: string): string {
  const step = steps.find((one) => one.file === file)?.name
  if (step) return step === 'specify' ? 'spec' : step
  const path = file.replace(/\.md$/i, '')
  return path.includes('/') ? path : path.toLowerCase()
}
