import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Refusal } from '@core/refusal'
import { unlessMissing } from '../system/errors'
import { withFileLock } from '../system/file-lock'
import { onceReleased } from '../system/held-files'
import type { WorkspaceFiles } from './files'

const ATTEMPTS = 50

/**
 * Changes a file that other programs write too: under the lock, in one step, and over again from the new
 * text if a writer that takes no lock got in first. The change gets null for a file that is missing.
 */
export function changeSharedFile(
  files: WorkspaceFiles,
  path: string,
  change: (text: string | null) => string | null,
): Promise<void> {
  const real = files.resolve(path)
  const folder = dirname(real)
  const draftPrefix = `.${basename(real)}.specdesk-`

  function attempt(): boolean {
    const before = files.readTextIfPresent(path)
    const after = change(before)
    if (after === null || after === before) return true
    mkdirSync(folder, { recursive: true })
    const draft = join(folder, `${draftPrefix}${randomUUID()}.tmp`)
    try {
      writeFileSync(draft, after, { flag: 'wx', flush: true, mode: files.stat(path)?.mode })
      // After the slow flush, so that nothing but the rename is left to race with.
      if (files.readTextIfPresent(path) !== before) return false
      return unlessMissing(() => renameSync(draft, real)) !== null
    } finally {
      // With it go the drafts of writers that were killed.
      for (const name of readdirSync(folder))
        if (name.startsWith(draftPrefix)) rmSync(join(folder, name), { force: true })
    }
  }

  return withFileLock(real, async () => {
    for (let count = 0; count < ATTEMPTS; count++) if (await onceReleased(attempt)) return
    throw new Refusal('busy', `Another program keeps rewriting ${path}, so nothing was written. Try again.`)
  })
}
