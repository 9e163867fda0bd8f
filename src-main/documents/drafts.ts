import { rmSync } from 'node:fs'
import * as z from 'zod'
import { sha256 } from '../system/digest'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'

/** An editor's unsaved text, with the version of the file that it started from. */
export const draftSchema = z.object({ text: z.string(), base: z.string() })

type Draft = z.infer<typeof draftSchema>

const schema = z.object({ file: z.string().optional(), draft: draftSchema.nullable().default(null) })

const placeOf = (file: string) => userPath('state', 'drafts', `${sha256(file)}.json`)

/** @param file An absolute path. */
export const readDraft = (file: string): Draft | null => new JsonStore(placeOf(file), schema).read().draft

export function writeDraft(file: string, draft: Draft | null): void {
  if (draft) new JsonStore(placeOf(file), schema).update(() => ({ file, draft }))
  else rmSync(placeOf(file), { force: true })
}
