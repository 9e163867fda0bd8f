import * as z from 'zod'
import { inFormOf, withTaskTicked } from '@core/documents/edits'
import { linesOf } from '@core/documents/lines'
import { Refusal } from '@core/refusal'
import { draftSchema, readDraft, writeDraft } from '../documents/drafts'
import { sha256 } from '../system/digest'
import { withFileLock } from '../system/file-lock'
import { operation } from './operation'

const path = z.string().min(1)

/** The version of a file that is not there. */
const MISSING = 'missing'

const versionOf = (text: string | null) => (text === null ? MISSING : sha256(text))

/** A file as an editor holds it: with no BOM, and every line ending in LF. */
export const source = operation({ path }, ({ path }, { files }) => {
  const text = files.readTextIfPresent(path)
  return { text: linesOf(text ?? '').join('\n'), version: versionOf(text) }
})

/** Refuses when the file is no longer at the version `base`. */
export const save = operation({ path, ...draftSchema.shape }, ({ path, text, base }, { files }) =>
  withFileLock(files.resolve(path), async () => {
    const original = files.readTextIfPresent(path)
    if (versionOf(original) !== base)
      throw new Refusal('conflict', `${path} changed while you were editing it.`)
    const saved = inFormOf(original ?? '', text)
    if (saved !== original) await files.write(path, saved)
    writeDraft(files, path, null)
    return { version: versionOf(saved) }
  }),
)

export const draft = operation({ path }, ({ path }, { files }) => readDraft(files, path))

/** Keeps unsaved text outside the repository, so that it outlasts a crash. Null forgets it. */
export const keepDraft = operation({ path, draft: draftSchema.nullable() }, ({ path, draft }, { files }) =>
  writeDraft(files, path, draft),
)

export const tick = operation(
  { path, task: z.object({ line: z.int(), text: z.string() }), done: z.boolean() },
  ({ path, task, done }, { files }) =>
    withFileLock(files.resolve(path), () =>
      files.write(path, withTaskTicked(files.readText(path), task, done)),
    ),
)
