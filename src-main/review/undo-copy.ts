import * as z from 'zod'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { askSchema } from '@core/review/revision'
import { REVIEW_FILE } from '@core/review/file-names'
import { documentsIn, railFilesOf } from '@core/specs/documents'
import { isAlive } from '../system/file-lock'
import { openSpecFolder } from '../workspace/spec-folders'
import type { Workspace } from '../workspace/workspace'
import { stateStore } from '../workspace/private-state'
import type { Subject } from './subject'

/** Each document's bytes in base64, by its file. */
const bytesSchema = z.record(z.string(), z.base64())

const copySchema = z.object({
  kind: z.enum(['refine', 'regenerate']),
  /** The turn's step, process and time, by which its run is found. */
  step: z.string(),
  pid: z.number(),
  startedAt: z.number(),
  asks: z.array(askSchema),
  before: bytesSchema,
  /** Null until the agent has stopped. */
  after: bytesSchema.nullable(),
  undone: z.boolean(),
})

export type Bytes = z.infer<typeof bytesSchema>

/** A subject's documents on each side of its last revision. */
export type UndoCopy = z.infer<typeof copySchema>

const storeOf = stateStore('revisions', z.object({ copy: copySchema.nullable().default(null) }))

export const readCopy = (workspace: Workspace, subject: Subject): UndoCopy | null =>
  storeOf(workspace, subject.path).read().copy

export function writeCopy(workspace: Workspace, subject: Subject, copy: UndoCopy | null): void {
  storeOf(workspace, subject.path).update(() => ({ copy }))
  workspace.events.emit('review.changed', subject.path)
}

/** Contracts count too. The record and the sign-off do not: an undo must not take back a person's decisions. */
export function bytesNow({ files }: Workspace, { spec, folder, fileByKey }: Subject): Bytes {
  const opened = spec && openSpecFolder(files, spec)
  const names = opened ? railFilesOf(documentsIn(opened)) : [...fileByKey.values()]
  return Object.fromEntries(
    names
      .filter((file) => file !== REVIEW_FILE && files.stat(joinPath(folder, file)))
      .map((file) => [file, files.readBytes(joinPath(folder, file)).toString('base64')]),
  )
}

export const differingFiles = (one: Bytes, other: Bytes): string[] =>
  Object.keys({ ...one, ...other }).filter((file) => one[file] !== other[file])

export const textIn = (bytes: Bytes, file: string): string | null =>
  bytes[file] === undefined ? null : Buffer.from(bytes[file], 'base64').toString()

export function beginCopy(
  workspace: Workspace,
  subject: Subject,
  turn: Pick<UndoCopy, 'kind' | 'step' | 'asks'>,
): void {
  const before = bytesNow(workspace, subject)
  writeCopy(workspace, subject, {
    ...turn,
    pid: process.pid,
    startedAt: Date.now(),
    before,
    after: null,
    undone: false,
  })
}

/** Notes the documents as the agent left them. */
export function finishCopy(workspace: Workspace, subject: Subject): void {
  const copy = readCopy(workspace, subject)
  if (copy) writeCopy(workspace, subject, { ...copy, after: bytesNow(workspace, subject) })
}

/** Turns one side's documents into the other's: all of them or, when one has changed since, none. */
export async function swapBytes(
  workspace: Workspace,
  subject: Subject,
  from: Bytes,
  to: Bytes,
): Promise<void> {
  const now = bytesNow(workspace, subject)
  // One that is already as it should be was restored by hand, or by a swap that was cut short.
  const files = differingFiles(from, to).filter((file) => now[file] !== to[file])
  const changed = files.filter((file) => now[file] !== from[file])
  if (changed.length > 0) {
    throw new Refusal(
      'conflict',
      `${changed.join(', ')} changed since, and that change would be lost. Nothing was restored.`,
    )
  }
  for (const file of files) {
    const [path, bytes] = [joinPath(subject.folder, file), to[file]]
    if (bytes === undefined) workspace.files.remove(path)
    else await workspace.files.write(path, Buffer.from(bytes, 'base64'))
  }
}

/** Comments are sent once, so a revision that carries some must be settled before its copy is replaced. */
export function requireSettled(workspace: Workspace, subject: Subject): void {
  const copy = readCopy(workspace, subject)
  if (copy?.kind !== 'refine' || copy.undone) return
  const after = copy.after ?? bytesNow(workspace, subject)
  if (!isElsewhere(copy) && differingFiles(copy.before, after).length === 0) return
  throw new Refusal('conflict', 'The last revision is still open. Keep it or undo it first.')
}

/** Whether another Specdesk process is still running its turn. */
export const isElsewhere = ({ pid, after }: UndoCopy): boolean =>
  after === null && pid !== process.pid && isAlive(pid)
