import * as z from 'zod'
import { storedList } from '@core/record/stored'
import { Refusal } from '@core/refusal'
import { anchorFinder } from '@core/review/anchor-finder'
import { anchorAt, anchorSchema, lineHolding } from '@core/review/anchors'
import {
  addComment,
  changeComment,
  findComment,
  readComments,
  removeComment,
  type Comment,
  type RawComment,
} from '@core/review/comments'
import { placeIn } from '@core/review/placement'
import { authorName } from '../workspace/author'
import { commentsOf, subjectNamed, type Subject } from '../review/subject'
import type { Workspace } from '../workspace/workspace'
import { operation, someWords, specName } from './operation'

// Everywhere here, `spec` may also be the path of a Markdown file that is in no spec.
const oneComment = { spec: specName, id: z.string() }
const text = someWords('a comment')
const line = z.int().positive()
const words = z.string().optional()
const author = z.string().trim().min(1).optional()

export const list = operation({ spec: specName }, ({ spec }, workspace) =>
  commentsOf(subjectNamed(workspace, spec)),
)

/** Holds on to a line's words, so that a comment in the making can follow them. */
export const pin = operation(
  { path: z.string(), line, endLine: line.optional(), words },
  ({ path, line, endLine = line, words }, { files }) => {
    const source = files.readText(path)
    return anchorAt(source, words ? lineHolding(source, line, endLine, words) : line, words)
  },
)

/** The line that pinned words are on now, or null when they are gone. */
export const locate = operation({ path: z.string(), anchor: anchorSchema }, ({ path, anchor }, { files }) =>
  anchorFinder(files.readText(path))(anchor),
)

export const add = operation(
  { spec: specName, file: z.string().optional(), line, words, text, author },
  async (input, workspace) => {
    const subject = openSubject(workspace, input.spec)
    const { file, key } = subject.documentNamed(input.file)
    const now = new Date()
    const id = `ref-${now.getTime()}-${Math.random().toString(36).slice(2, 7)}`
    const comment = {
      id,
      doc: key,
      comment: input.text,
      status: 'pending',
      createdAt: now.toISOString(),
      anchor: anchorAt(subject.read(file), input.line, input.words),
      author: input.author ?? authorName(workspace),
    }
    await subject.update((record) => addComment(record, comment))
    return placed(subject, id)
  },
)

export const edit = operation({ ...oneComment, text }, (input, workspace) =>
  change(workspace, input, () => ({ comment: input.text })),
)

export const reply = operation({ ...oneComment, text, author }, (input, workspace) => {
  const added = {
    author: input.author ?? authorName(workspace),
    text: input.text,
    createdAt: new Date().toISOString(),
  }
  return change(workspace, input, (comment) => ({ replies: [...storedList(comment, 'replies'), added] }))
})

/** Closes a comment without a revision. The Companion knows only two statuses, so it sees it as applied. */
export const resolve = operation({ ...oneComment, author }, (input, workspace) =>
  change(workspace, input, () => ({ status: 'applied', resolvedBy: input.author ?? authorName(workspace) })),
)

export const reopen = operation(oneComment, (input, workspace) =>
  change(workspace, input, () => ({ status: 'pending', resolvedBy: undefined })),
)

/** Has an outdated comment sent all the same. */
export const keep = operation({ ...oneComment, kept: z.boolean().default(true) }, (input, workspace) =>
  change(workspace, input, () => ({ kept: input.kept || undefined })),
)

/** Gives what `restore` needs to put the comment back. */
export const remove = operation(oneComment, async ({ spec, id }, workspace) => {
  const subject = openSubject(workspace, spec)
  const removed = findComment(subject.stored(), id)
  await subject.update((record) => removeComment(record, id))
  return removed
})

export const restore = operation(
  { spec: specName, comment: z.record(z.string(), z.unknown()), index: z.int().nonnegative() },
  async ({ spec, comment, index }, workspace) => {
    await openSubject(workspace, spec).update((record) => addComment(record, comment, index))
  },
)

function openSubject(workspace: Workspace, name: string): Subject {
  const subject = subjectNamed(workspace, name)
  subject.requireOpen()
  return subject
}

async function change(
  workspace: Workspace,
  { spec, id }: { spec: string; id: string },
  keys: (comment: RawComment) => RawComment,
): Promise<Comment> {
  const subject = openSubject(workspace, spec)
  await subject.update((record) => changeComment(record, id, keys))
  return placed(subject, id)
}

function placed(subject: Subject, id: string): Comment {
  const [comment] = placeIn(
    subject,
    readComments(subject.stored()).filter((one) => one.id === id),
  )
  if (comment) return comment
  throw new Refusal('not-found', `There is no comment "${id}". It may have been deleted.`)
}
