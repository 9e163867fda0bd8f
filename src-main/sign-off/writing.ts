import {
  pruning,
  signOffsOf,
  withDecisions,
  withKeys,
  type DecisionChanges,
  type Signer,
  type SignOff,
} from '@core/review/sign-off'
import { parseReview, serializeReview, type Review } from '@core/review/sign-off-file'
import { openQuestionsOf, signablesOf } from '@core/review/sign-off-subjects'
import type { SpecFolder } from '@core/specs/spec'
import { withFileLock } from '../system/file-lock'
import { git } from '../workspace/git'
import type { Workspace } from '../workspace/workspace'
import { noteInLedger } from './ledger'
import { digest, reviewPathOf } from './reading'
import { authorName } from '../workspace/author'

export async function signerIn(workspace: Workspace, via: string): Promise<Signer> {
  const name = await git(workspace, ['config', 'user.name']).catch(() => '')
  return { by: name.trim() || authorName(workspace), via, at: Math.floor(Date.now() / 1000) }
}

interface ReviewChange {
  changes: DecisionChanges
  /** Such as `oracle`, each replaced whole. */
  keys?: Record<string, Record<string, unknown>>
  /** Gets the text once it is written. If it fails, the file is put back. */
  confirm?: (text: string) => Promise<void>
}

/** The one writer of review.json. `decide` runs under the file's lock, and gives null to leave it. */
export function changeReview(
  workspace: Workspace,
  folder: SpecFolder,
  decide: (review: Review) => ReviewChange | null,
): Promise<void> {
  const { files } = workspace
  const path = reviewPathOf(folder)
  return withFileLock(files.resolve(path), async () => {
    const before = files.readTextIfPresent(path)
    const review = parseReview(before, path)
    const decided = decide(review)
    if (!decided) return
    const { changes, keys, confirm } = decided
    const text = serializeReview(withKeys(withDecisions(review, changes), keys), before)
    const since = Date.now()
    await files.write(path, text)
    try {
      await confirm?.(text)
    } catch (error) {
      if (before === null) files.remove(path)
      else await files.write(path, before)
      // A turn that began meanwhile would otherwise bring the change back.
      noteInLedger(workspace, path, { restored: before, displaced: text, since })
      throw error
    }
    noteInLedger(workspace, path, { changes, keys })
  })
}

/** `decide` gets the requirements as they are now, and null clears a decision. */
export const recordDecisions = (
  workspace: Workspace,
  folder: SpecFolder,
  decide: (signOffs: SignOff[]) => DecisionChanges,
): Promise<void> =>
  changeReview(workspace, folder, (review) => {
    const signables = signablesOf(folder)
    const decided = decide(signOffsOf(signables, openQuestionsOf(folder, signables), review, digest))
    return decided.length === 0 ? null : { changes: [...pruning(review, signables), ...decided] }
  })
