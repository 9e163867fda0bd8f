import * as z from 'zod'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { anchorAt } from '@core/review/anchors'
import { changedBlocks } from '@core/review/changed-blocks'
import { changeComment } from '@core/review/comments'
import { isWritten } from '@core/specs/documents'
import { renderingOf } from '../documents/renderings'
import { openCopy, revisionOf, type OpenCopy } from '../review/open-revision'
import { asksOf, refineTurn } from '../review/refine'
import { reviewedText, setReviewedText } from '../review/reviewed'
import { commentsOf, subjectNamed, type Subject } from '../review/subject'
import { differingFiles, requireSettled, swapBytes, textIn, writeCopy } from '../review/undo-copy'
import { runsOf } from '../runs/runs'
import { requirePerson } from '../workspace/agent-guard'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

// Everywhere here, `spec` may also be the path of a Markdown file that is in no spec.
const whole = { spec: specName }
const part = { spec: specName, file: z.string().optional() }

/** The comments, the open revision if there is one, and what the next one would send. */
export const status = operation(whole, ({ spec }, workspace) => {
  const subject = subjectNamed(workspace, spec)
  const comments = commentsOf(subject)
  return { comments, revision: revisionOf(workspace, subject), waiting: asksOf(subject, comments) }
})

/** Sends the pending comments and change requests, of one document or of all, as one revision. */
export const refine = operation(part, ({ spec, file }, workspace) => {
  const subject = subjectNamed(workspace, spec)
  subject.requireOpen()
  if (openCopy(workspace, subject)?.state === 'running') throw stillRunning()
  requireSettled(workspace, subject)
  const only = file && subject.documentNamed(file).file
  const asks = asksOf(subject).filter((ask) => !only || ask.file === only)
  return runsOf(workspace).startTurn(refineTurn(workspace, subject, asks))
})

/** Accepts the revision, and marks the comments that it answered as applied. */
export const keep = operation(whole, async ({ spec }, workspace) => {
  const { subject, copy } = toDecide(workspace, spec, 'ready')
  const sent = new Map(revisionOf(workspace, subject)?.asks.map((ask) => [ask.id, ask]))
  // One that was edited meanwhile asks for something else, and stays pending.
  const answered = commentsOf(subject).filter(
    ({ id, text, status }) => status === 'pending' && sent.get(id)?.text === text,
  )
  if (answered.length > 0) {
    await subject.update((stored) =>
      answered.reduce((record, { id, file, outdated }) => {
        const line = outdated && sent.get(id)?.line
        const moved = line && { anchor: anchorAt(subject.read(file), line) }
        return changeComment(record, id, () => ({ status: 'applied', ...moved }))
      }, stored),
    )
  }
  // The person has just read these changes, so they are not new to them.
  for (const file of differingFiles(copy.before, copy.after)) {
    const [path, after] = [joinPath(subject.folder, file), textIn(copy.after, file)]
    if (after !== null && reviewedText(workspace, path) === textIn(copy.before, file))
      setReviewedText(workspace, path, after)
  }
  writeCopy(workspace, subject, null)
  return { applied: answered.length }
})

/** Restores the bytes from before the revision. Its comments are pending again. */
export const undo = operation(whole, async ({ spec }, workspace) => {
  const { subject, copy } = toDecide(workspace, spec, 'ready')
  await swapBytes(workspace, subject, copy.after, copy.before)
  writeCopy(workspace, subject, { ...copy, undone: true })
  return { files: differingFiles(copy.before, copy.after) }
})

/** Takes back an undo, so that it loses nothing either. */
export const redo = operation(whole, async ({ spec }, workspace) => {
  const { subject, copy } = toDecide(workspace, spec, 'undone')
  await swapBytes(workspace, subject, copy.before, copy.after)
  writeCopy(workspace, subject, { ...copy, undone: false })
  return { files: differingFiles(copy.before, copy.after) }
})

/**
 * Where a document on screen differs from the version before the open revision, or else from the one last
 * reviewed. Null when there is no difference. Reading a document for the first time counts as reviewing it.
 */
export const earlierVersion = operation(part, ({ spec, file: name }, workspace) => {
  const subject = subjectNamed(workspace, spec)
  const { file } = subject.documentNamed(name)
  const [path, text] = [joinPath(subject.folder, file), subject.read(file)]
  const reviewed = reviewedText(workspace, path)
  if (reviewed === null && isWritten(text)) setReviewedText(workspace, path, text)

  const copy = openCopy(workspace, subject)
  const isRevised = copy?.state === 'ready' && copy.before[file] !== copy.after[file]
  const earlier = isRevised ? (textIn(copy.before, file) ?? '') : reviewed
  if (earlier === null || earlier === text || copy?.state === 'running') return null
  return { isRevised, ...changedBlocks(renderingOf(path, earlier).blocks, renderingOf(path, text).blocks) }
})

/** The documents that differ from when they were last reviewed. `before` is null for one that never was. */
export const sinceReviewed = operation(part, ({ spec, file }, workspace) =>
  documentsIn(subjectNamed(workspace, spec), file)
    .map(({ file, path, text }) => ({ file, before: reviewedText(workspace, path), after: text }))
    .filter(({ before, after }) => before !== after),
)

export const markReviewed = operation(part, ({ spec, file }, workspace) => {
  requirePerson('mark a document as reviewed')
  const subject = subjectNamed(workspace, spec)
  const documents = documentsIn(subject, file)
  for (const { path, text } of documents) setReviewedText(workspace, path, text)
  workspace.events.emit('review.changed', subject.path)
  return { files: documents.map((document) => document.file) }
})

function documentsIn(subject: Subject, name?: string) {
  const files = name ? [subject.documentNamed(name).file] : [...subject.fileByKey.values()]
  return files.map((file) => ({ file, path: joinPath(subject.folder, file), text: subject.read(file) }))
}

const stillRunning = () =>
  new Refusal('busy', 'The agent is still revising. Wait for it, or stop it in its terminal.')

function toDecide(workspace: Workspace, spec: string, state: OpenCopy['state']) {
  requirePerson('keep or undo a revision')
  const subject = subjectNamed(workspace, spec)
  subject.requireOpen()
  const copy = openCopy(workspace, subject)
  if (copy?.state === state) return { subject, copy }
  if (copy?.state === 'running') throw stillRunning()
  throw new Refusal(
    'not-found',
    state === 'ready'
      ? 'There is no revision to keep or undo.'
      : 'There is no undone revision to bring back.',
  )
}
