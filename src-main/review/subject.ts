import { isMarkdown, joinPath, nameOf } from '@core/paths'
import { requireOpen } from '@core/record/status'
import { parseRecord, RECORD_FILE, serializeRecord, type StoredRecord } from '@core/record/stored'
import { Refusal } from '@core/refusal'
import { documentKey, readComments, type Comment } from '@core/review/comments'
import { sideFileOf } from '@core/review/file-names'
import { documentsOf, placeIn, type CommentedDocuments } from '@core/review/placement'
import { describeSpec } from '@core/specs/describe'
import { documentNamed } from '@core/specs/documents'
import type { SpecFolder } from '@core/specs/spec'
import { withFileLock } from '../system/file-lock'
import { updateRecord } from '../workspace/record-writer'
import { specAt, specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'

/** What is reviewed: a spec, with its comments in its record, or a lone document, with them in a file beside it. */
export interface Subject extends CommentedDocuments {
  /** The spec's folder, or the lone document. */
  path: string
  /** What its files are relative to. */
  folder: string
  spec?: SpecFolder
  /** The document that a person means, and the name that comments give it. */
  documentNamed: (name?: string) => { file: string; key: string }
  requireOpen: () => void
  stored: () => StoredRecord
  update: (change: (stored: StoredRecord) => StoredRecord) => Promise<unknown>
}

/** The subject that a spec's name or the path of a Markdown file names. */
export function subjectNamed(workspace: Workspace, name: string): Subject {
  const { files } = workspace
  const path = isMarkdown(name) && files.stat(name)?.isFile() && files.relative(files.resolve(name))
  return path && !specAt(files, path)
    ? loneSubject(workspace, path)
    : specSubject(workspace, specNamed(workspace, name))
}

export function commentsOf(subject: Subject): Comment[] {
  return placeIn(subject, readComments(subject.stored()))
}

function readStored({ files }: Workspace, path: string): StoredRecord {
  const text = files.readTextIfPresent(path)
  return text === null ? {} : parseRecord(text, path)
}

export function specSubject(workspace: Workspace, spec: SpecFolder): Subject {
  const described = describeSpec(spec)
  const { steps, status } = described
  return {
    ...documentsOf(spec, described),
    path: spec.path,
    folder: spec.path,
    spec,
    documentNamed(name = steps[0]?.file ?? '') {
      const file = documentNamed(steps, name)
      return { file, key: documentKey(steps, file) }
    },
    requireOpen: () => requireOpen(status),
    stored: () => readStored(workspace, joinPath(spec.path, RECORD_FILE)),
    update: (change) => updateRecord(workspace, spec, change),
  }
}

function loneSubject(workspace: Workspace, path: string): Subject {
  const { files } = workspace
  const file = nameOf(path)
  const key = documentKey([], file)
  const sideFile = sideFileOf(path)
  return {
    fileByKey: new Map([[key, file]]),
    read: () => files.readText(path),
    path,
    folder: path.split('/').slice(0, -1).join('/'),
    documentNamed(name = file) {
      if (name.toLowerCase() === file.toLowerCase()) return { file, key }
      throw new Refusal('not-found', `${path} is one document, so it has no "${name}".`)
    },
    requireOpen() {},
    stored: () => readStored(workspace, sideFile),
    update: (change) =>
      withFileLock(files.resolve(sideFile), () => {
        const previous = files.readTextIfPresent(sideFile) ?? undefined
        return files.write(sideFile, serializeRecord(change(readStored(workspace, sideFile)), previous))
      }),
  }
}
