import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { isImplementing } from '@core/workflows/workflow'
import type { TurnGuard } from '../runs/turn-guard'
import { git } from '../workspace/git'
import { filesDiffering, untrackedFiles } from '../workspace/git-queries'
import { printsOf } from '../workspace/prints'
import { stateStore } from '../workspace/private-state'
import type { Workspace } from '../workspace/workspace'
import { checkoutFor, pathInCheckout } from '../worktrees/checkout'

const schema = z.object({
  commit: z.string().optional(),
  /** The files that were uncommitted already, each with its print. */
  dirty: z.record(z.string(), z.string().nullable()).default({}),
})

const baselines = stateStore('baselines', schema)

const storeOf = (workspace: Workspace, { path }: SpecFolder) => baselines(workspace, pathInCheckout(path))

/** How the code stood when implement began on this machine. A rebase or another branch voids it. */
export async function baselineOf(open: Workspace, folder: SpecFolder) {
  const workspace = checkoutFor(open, folder.path)
  const { commit, dirty } = storeOf(workspace, folder).read()
  if (!commit) return null
  const holds = await git(workspace, ['merge-base', '--is-ancestor', commit, 'HEAD']).catch(() => null)
  return holds === null ? null : { commit, dirty }
}

export const baselineGuard: TurnGuard = {
  async beforeTurn(open, { spec, step }) {
    // With a box ticked, the work began earlier, and today's code would hide it.
    if (!spec || !isImplementing(spec.format.workflow.steps, step) || describeSpec(spec).tasks.done > 0)
      return
    const workspace = checkoutFor(open, spec.path)
    try {
      if (await baselineOf(open, spec)) return
      const commit = (await git(workspace, ['rev-parse', '--verify', 'HEAD'])).trim()
      const paths = (await Promise.all([filesDiffering(workspace, commit), untrackedFiles(workspace)])).flat()
      const dirty = printsOf(workspace.files, paths)
      storeOf(workspace, spec).update(() => ({ commit, dirty }))
    } catch (error) {
      // Implement needs no git.
      if (!(error instanceof Refusal)) throw error
    }
  },
}
