import { describeSpec, storedRecordOf } from '../specs/describe'
import { filesOf } from '../specs/documents'
import type { SpecFolder } from '../specs/spec'
import { anchorFinder } from './anchor-finder'
import { quoteOf } from './anchors'
import { documentKey, readComments, type Comment, type StoredComment } from './comments'

/** The documents that comments are on. */
export interface CommentedDocuments {
  /** Each file by the name that comments give it. */
  fileByKey: Map<string, string>
  read: (file: string) => string
}

/** Comments, each on the line that its words are on now. */
export function placeIn({ fileByKey, read }: CommentedDocuments, stored: StoredComment[]): Comment[] {
  const finders = new Map<string, ReturnType<typeof anchorFinder>>()
  return stored.map(({ id, doc, comment, status, anchor, createdAt, ...ours }) => {
    const file = fileByKey.get(doc)
    const find = finders.get(doc) ?? anchorFinder(file ? read(file) : '')
    finders.set(doc, find)
    const line = find(anchor)
    return {
      id,
      file: file ?? `${doc}.md`,
      line,
      text: comment,
      status,
      outdated: line === null,
      kept: ours.kept ?? false,
      quote: quoteOf(anchor),
      words: anchor.words ?? null,
      author: ours.author ?? null,
      createdAt,
      resolvedBy: ours.resolvedBy ?? null,
      replies: ours.replies ?? [],
    }
  })
}

export function documentsOf(folder: SpecFolder, { steps } = describeSpec(folder)): CommentedDocuments {
  return {
    fileByKey: new Map(filesOf(steps).map((file) => [documentKey(steps, file), file])),
    read: folder.read,
  }
}

export function placeComments(folder: SpecFolder): Comment[] {
  const stored = readComments(storedRecordOf(folder) ?? {})
  return stored.length === 0 ? [] : placeIn(documentsOf(folder), stored)
}
