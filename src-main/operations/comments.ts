import * as z from 'zod'
import { isClosed } from '@core/record/status'
import { Refusal } from '@core/refusal'
import { anchorAt, anchorFinder, quoteOf } from '@core/review/anchors'
import { addComment, documentKey, type Comment } from '@core/review/comments'
import { placeComments } from '@core/review/placement'
import { describeSpec } from '@core/specs/describe'
import { documentNamed } from '@core/specs/documents'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

export const list = operation({ spec: specName }, ({ spec }, workspace) =>
  placeComments(specNamed(workspace, spec)),
)

/** Holds on to a line's words, so that a comment in the making can follow them. */
export const pin = operation({ path: z.string(), line: z.int().positive() }, ({ path, line }, { files }) =>
  anchorAt(files.readText(path), line),
)

const anchorSchema = z.object({
  heading: z.string().nullable(),
  blockText: z.string(),
  line: z.int(),
  quote: z.string().optional(),
})

/** The line that pinned words are on now, or null when they are gone. */
export const locate = operation({ path: z.string(), anchor: anchorSchema }, ({ path, anchor }, { files }) =>
  anchorFinder(files.readText(path))(anchor),
)

export const add = operation(
  {
    spec: specName,
    file: z.string(),
    line: z.int().positive(),
    text: z.string().trim().min(1, 'a comment needs some words'),
  },
  async ({ spec, line, text, ...input }, workspace): Promise<Comment> => {
    const folder = specNamed(workspace, spec)
    const { steps, status } = describeSpec(folder)
    if (isClosed(status))
      throw new Refusal('not-allowed', `This spec is ${status}, so it takes no more comments.`)
    const file = documentNamed(steps, input.file)
    const anchor = anchorAt(folder.read(file), line)
    const now = new Date()
    const id = `ref-${now.getTime()}-${Math.random().toString(36).slice(2, 7)}`
    const doc = documentKey(steps, file)
    await updateRecord(workspace, folder, (record) =>
      addComment(record, { id, doc, comment: text, status: 'pending', createdAt: now.toISOString(), anchor }),
    )
    return { id, file, line, text, status: 'pending', outdated: false, quote: quoteOf(anchor) }
  },
)
