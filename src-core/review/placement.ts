import { anchorFinder, quoteOf } from './anchors'
import { documentKey, readComments, type Comment } from './comments'
import { describeSpec, storedRecordOf } from '../specs/describe'
import { filesOf } from '../specs/documents'
import type { SpecFolder } from '../specs/spec'

/** A spec's comments, each on the line that its words are on now. */
export function placeComments(folder: SpecFolder): Comment[] {
  const stored = readComments(storedRecordOf(folder) ?? {})
  if (stored.length === 0) return []
  const { steps } = describeSpec(folder)
  const fileByKey = new Map(filesOf(steps).map((file) => [documentKey(steps, file), file]))
  const finders = new Map<string, ReturnType<typeof anchorFinder>>()

  return stored.map(({ id, doc, comment, status, anchor }) => {
    const file = fileByKey.get(doc)
    const find = finders.get(doc) ?? anchorFinder(file ? folder.read(file) : '')
    finders.set(doc, find)
    const line = find(anchor)
    return {
      id,
      file: file ?? `${doc}.md`,
      line,
      text: comment,
      status,
      outdated: line === null,
      quote: quoteOf(anchor),
    }
  })
}
