import { Refusal } from '@core/refusal'
import { shortfallOf } from '@core/review/sign-off'
import type { SpecFolder } from '@core/specs/spec'
import { isImplementing } from '@core/workflows/workflow'
import type { TurnGuard } from '../runs/turn-guard'
import { textAt } from '../workspace/git-queries'
import { EDITOR_SETTINGS, readSettings, slipIn } from '../workspace/settings'
import { isTrusted } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { checkoutFor, pathInCheckout } from '../worktrees/checkout'
import { reviewOf, reviewPathOf } from './reading'

/** A file as the last commit has it, or null. */
export const committedText = (workspace: Workspace, path: string): Promise<string | null> =>
  textAt(checkoutFor(workspace, path), 'HEAD', pathInCheckout(path))

/** Why `review.required` holds back implement, or null when it does not. */
export async function holdOnImplement(workspace: Workspace, folder: SpecFolder): Promise<string | null> {
  const { settings, problems } = readSettings(workspace)
  if (!settings['review.required']) {
    // A slip in the file must not pass for a project that asks for no sign-off.
    const slip =
      slipIn(problems, 'review.required') ?? problems.find((one) => one.startsWith(EDITOR_SETTINGS))
    return slip ? `Implement waits until it is clear whether a sign-off is required. ${slip}` : null
  }
  const path = reviewPathOf(folder)
  const lead = 'Implement waits for a complete, committed sign-off, but'
  const shortfall = shortfallOf(reviewOf(folder))
  if (shortfall) return `${lead} ${shortfall}`
  if (!isTrusted(workspace)) return `${lead} the folder is not trusted, so git was not asked about ${path}.`
  const committed = await committedText(workspace, path)
  return (
    shortfallOf(reviewOf(folder, () => committed)) &&
    `${lead} the approvals are not committed. Commit ${path}.`
  )
}

export const signOffGate: TurnGuard = {
  async beforeTurn(workspace, { spec, step }) {
    const hold =
      spec && isImplementing(spec.format.workflow.steps, step) && (await holdOnImplement(workspace, spec))
    if (hold) throw new Refusal('needs-person', hold)
  },
}
