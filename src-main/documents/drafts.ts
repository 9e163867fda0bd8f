import * as z from 'zod'
import type { WorkspaceFiles } from '../workspace/files'
import { stateStore } from '../workspace/private-state'

/** An editor's unsaved text, with the version of the file that it started from. */
export const draftSchema = z.object({ text: z.string(), base: z.string() })

type Draft = z.infer<typeof draftSchema>

/** Each open folder has its own, so that two windows on one file do not take each other's text. */
const storeOf = stateStore(
  'drafts',
  z.object({ file: z.string().optional(), draft: draftSchema.nullable().default(null) }),
)

export const readDraft = (files: WorkspaceFiles, path: string): Draft | null =>
  storeOf(files, files.resolve(path)).read().draft

export function writeDraft(files: WorkspaceFiles, path: string, draft: Draft | null): void {
  const file = files.resolve(path)
  if (draft) storeOf(files, file).update(() => ({ file, draft }))
  else storeOf(files, file).remove()
}
