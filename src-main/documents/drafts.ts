import { rmSync } from 'node:fs'
import * as z from 'zod'
import { JsonStore } from '../system/json-store'
import type { WorkspaceFiles } from '../workspace/files'
import { statePath } from '../workspace/private-state'

/** An editor's unsaved text, with the version of the file that it started from. */
export const draftSchema = z.object({ text: z.string(), base: z.string() })

type Draft = z.infer<typeof draftSchema>

const schema = z.object({ file: z.string().optional(), draft: draftSchema.nullable().default(null) })

/** Each open folder has its own, so that two windows on one file do not take each other's text. */
const placeOf = (files: WorkspaceFiles, path: string) => statePath(files, 'drafts', files.resolve(path))

export const readDraft = (files: WorkspaceFiles, path: string): Draft | null =>
  new JsonStore(placeOf(files, path), schema).read().draft

export function writeDraft(files: WorkspaceFiles, path: string, draft: Draft | null): void {
  if (draft) new JsonStore(placeOf(files, path), schema).update(() => ({ file: files.resolve(path), draft }))
  else rmSync(placeOf(files, path), { force: true })
}
