import {
  approvalDigest,
  oracleAfter,
  oracleWithout,
  trailersOf,
  withTrailers,
  type ApprovalMode,
} from '@core/approval/approval'
import { storyNamed } from '@core/acceptance/stories'
import { messageOf, Refusal } from '@core/refusal'
import { REVIEW_FILE } from '@core/review/file-names'
import { decisionOn, pruning, toApprove, withDecisions, type Signer } from '@core/review/sign-off'
import type { SpecFolder } from '@core/specs/spec'
import { committedText } from '../sign-off/gate'
import { digest, reviewPathOf } from '../sign-off/reading'
import { changeReview } from '../sign-off/writing'
import { commitOnly } from '../workspace/commit'
import { git } from '../workspace/git'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { chargesOf, keep, withdraw, type Charge } from './custody'
import { termsOf } from './sheet'

export function requireShown(
  { digest: now, obstacles }: { digest: string; obstacles: string[] },
  shown: string,
): void {
  if (obstacles.length > 0) throw new Refusal('needs-person', obstacles.join(' '))
  if (now !== shown)
    throw new Refusal(
      'conflict',
      'Something changed since the sheet was shown, so nothing was approved. Read it again.',
    )
}

/** Approves, freezes and commits, or does none of them. */
export async function sign(
  workspace: Workspace,
  folder: SpecFolder,
  shown: string,
  mode: ApprovalMode,
  signer: Signer,
) {
  let frozen: Charge[] = []
  await changeReview(workspace, folder, (review) => {
    // Read afresh under the lock, so that what is signed is what is compared.
    const { sheet, charges, signOffs } = termsOf(workspace, specNamed(workspace, folder.path))
    requireShown(sheet, shown)
    const changes = [
      ...pruning(review, signOffs),
      ...toApprove(signOffs, []).map((one): [string, ReturnType<typeof decisionOn>] => [
        one.id,
        decisionOn(one, signer, digest),
      ]),
    ]
    const oracle = oracleAfter(charges, signer)
    const approval = {
      sha256: approvalDigest(withDecisions(review, changes), oracle, digest),
      mode,
      ...signer,
    }
    frozen = charges
      .filter(({ manifest }) => manifest)
      .map((story) => ({ ...story, oracle: oracle[story.id] ?? null }))
    const message = withTrailers(`Approve ${sheet.title}`, trailersOf(frozen, { ...review, approval }))
    return {
      changes,
      keys: { oracle, approval },
      confirm: (text) => commitReview(workspace, folder, text, message),
    }
  })
  keep(
    workspace,
    folder,
    Object.fromEntries(frozen.map(({ id, manifest }) => [id, { frozen: manifest ?? undefined }])),
  )
}

/** A commit that is refused leaves git's index as it was. */
async function commitReview(workspace: Workspace, folder: SpecFolder, text: string, message: string) {
  if (text === (await committedText(workspace, reviewPathOf(folder)))) return
  const cwd = workspace.files.resolve(folder.path)
  const staged = await git(workspace, ['ls-files', '--stage', '--full-name', '-z', '--', REVIEW_FILE], cwd)
  try {
    await commitOnly(workspace, [REVIEW_FILE], message, cwd)
  } catch (error) {
    const [, mode, object, path] = /^(\d+) (\w+) 0\t(.*)\0$/s.exec(staged) ?? []
    const undo = path ? ['--cacheinfo', `${mode},${object},${path}`] : ['--force-remove', '--', REVIEW_FILE]
    // An index that is locked took no file either.
    await git(workspace, ['update-index', ...undo], cwd).catch(() => undefined)
    throw new Refusal(
      'failed',
      `Nothing was approved, because ${REVIEW_FILE} could not be committed: ${messageOf(error)}`,
    )
  }
}

/** Ends a story's freeze. Its stored tests stay, and can be changed again. */
export async function lift(workspace: Workspace, folder: SpecFolder, name: string): Promise<string> {
  const { id, oracle } = storyNamed(chargesOf(workspace, folder), name)
  if (!oracle) throw new Refusal('not-allowed', `${id} is not frozen.`)
  await changeReview(workspace, folder, () => ({
    changes: [],
    keys: { oracle: oracleWithout(chargesOf(workspace, folder), id) },
  }))
  keep(workspace, folder, { [id]: { frozen: undefined } })
  return [`The freeze of ${id} is lifted.`, await withdraw(workspace, folder, id)].filter(Boolean).join(' ')
}
