import {
  pruning,
  signOffsOf,
  withDecisions,
  type DecisionChanges,
  type Signer,
  type SignOff,
} from '@core/review/sign-off'
import { parseReview, serializeReview } from '@core/review/sign-off-file'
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

/** The one writer of review.json. `decide` gets the requirements as they are now, and null clears a decision. */
export function recordDecisions(
  workspace: Workspace,
  folder: SpecFolder,
  decide: (signOffs: SignOff[]) => DecisionChanges,
): Promise<void> {
  const { files } = workspace
  const path = reviewPathOf(folder)
  return withFileLock(files.resolve(path), async () => {
    const before = files.readTextIfPresent(path)
    const review = parseReview(before, path)
    const signables = signablesOf(folder)
    const decided = decide(signOffsOf(signables, openQuestionsOf(folder, signables), review, digest))
    if (decided.length === 0) return
    const changes = [...pruning(review, signables), ...decided]
    await files.write(path, serializeReview(withDecisions(review, changes), before))
    noteInLedger(workspace, path, { changes })
  })
}
