import { mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import * as z from 'zod'
import { parentOf } from '@core/paths'
import { messageOf, Refusal } from '@core/refusal'
import type { WorkspaceFiles } from '../workspace/files'

export const editSchema = z.union([
  /** Null is no file. */
  z.object({ path: z.string(), before: z.string().nullable(), after: z.string().nullable() }),
  z.object({ from: z.string(), to: z.string() }),
])

export type Edit = z.infer<typeof editSchema>

export const reversed = (edits: Edit[]): Edit[] =>
  edits
    .map((edit) =>
      'path' in edit ? { ...edit, before: edit.after, after: edit.before } : { from: edit.to, to: edit.from },
    )
    .reverse()

/** Makes every edit, or none: a failure puts back those before it. */
export async function applyEdits(files: WorkspaceFiles, edits: Edit[]): Promise<void> {
  const done: Edit[] = []
  try {
    for (const edit of edits) {
      await apply(files, edit)
      done.push(edit)
    }
  } catch (error) {
    for (const edit of reversed(done)) await apply(files, edit)
    throw new Refusal(
      error instanceof Refusal ? error.code : 'failed',
      `Nothing was changed: ${messageOf(error)}`,
    )
  }
}

async function apply(files: WorkspaceFiles, edit: Edit): Promise<void> {
  if ('from' in edit) {
    if (files.stat(edit.to)) throw new Refusal('conflict', `${edit.to} exists already.`)
    mkdirSync(dirname(files.resolve(edit.to)), { recursive: true })
    renameSync(files.resolve(edit.from), files.resolve(edit.to))
    return removeEmptyFolders(files, parentOf(edit.from))
  }
  if (files.readTextIfPresent(edit.path) !== edit.before)
    throw new Refusal('conflict', `${edit.path} has been edited since, and that edit would be lost.`)
  if (edit.after !== null) return files.write(edit.path, edit.after)
  rmSync(files.resolve(edit.path))
  removeEmptyFolders(files, parentOf(edit.path))
}

/** Top-level folders stay, and so do OpenSpec's own, since they mark a project. */
function removeEmptyFolders(files: WorkspaceFiles, folder: string): void {
  if (!folder.includes('/') || /openspec\/(specs|changes)$/.test(folder) || files.list(folder).length > 0)
    return
  rmdirSync(files.resolve(folder))
  removeEmptyFolders(files, parentOf(folder))
}
