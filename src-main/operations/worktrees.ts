import { withTrailers } from '@core/approval/approval'
import { joinPath } from '@core/paths'
import { isWalking } from '@core/pipelines/pipeline'
import { Refusal } from '@core/refusal'
import { isLive } from '@core/runs/run'
import { summarize } from '@core/specs/describe'
import { worktreeBranch, worktreeFolder, worktreeNameOf } from '@core/worktrees/worktree'
import { trailersFor } from '../approval/trailers'
import { requirePerson } from '../workspace/agent-guard'
import { agreedItems } from '../workspace/agreement'
import { planningCommit } from '../workspace/planning-files'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { baseFor, createWorktree } from '../worktrees/creation'
import { discardWorktree, holdingsOf, mergeWorktree } from '../worktrees/ending'
import { worktreesIn } from '../worktrees/registry'
import { operation, specName } from './operation'

const change = { spec: specName, agreed: agreedItems }

function worktreeOf(workspace: Workspace, path: string) {
  const worktree = worktreesIn(workspace.files).find(({ name }) => name === worktreeNameOf(path))
  if (worktree) return worktree
  throw new Refusal('not-found', `${path} has no worktree.`)
}

/** The spec, once it is sure that no agent of ours is working in its folder. */
async function idleSpec(workspace: Workspace, name: string) {
  requirePerson('make, merge or discard a worktree')
  const spec = specNamed(workspace, name)
  const [{ runsOf }, { pipelinesOf }] = await Promise.all([
    import('../runs/runs'),
    import('../pipelines/pipelines'),
  ])
  const busy = [
    ...runsOf(workspace).list().filter(isLive),
    ...pipelinesOf(workspace).list().filter(isWalking),
  ]
  if (busy.some((work) => work.spec === spec.path))
    throw new Refusal('busy', 'An agent is working on this spec. Stop it, or wait for it to finish.')
  return spec
}

/** So that a later worktree of the same name does not resume this one's run. */
const forgetRun = async (workspace: Workspace, path: string) =>
  (await import('../pipelines/pipelines')).pipelinesOf(workspace).dismiss(path)

export const list = operation({}, (_input, { files }) =>
  worktreesIn(files).map(({ name, spec, base }) => ({
    path: joinPath(worktreeFolder(name), spec),
    branch: worktreeBranch(name),
    base,
  })),
)

/** What `create` would commit, and where. */
export const preview = operation({ spec: specName }, async ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  return { base: baseFor(workspace, folder), ...(await planningCommit(workspace, folder)) }
})

export const create = operation(change, async ({ spec, agreed }, workspace) =>
  createWorktree(workspace, await idleSpec(workspace, spec), agreed),
)

/** What `merge` would commit, and what `discard` would lose. */
export const holdings = operation({ spec: specName }, async ({ spec }, workspace) => {
  const worktree = worktreeOf(workspace, specNamed(workspace, spec).path)
  return { base: worktree.base, ...(await holdingsOf(workspace, worktree)) }
})

export const merge = operation(change, async ({ spec, agreed }, workspace) => {
  const folder = await idleSpec(workspace, spec)
  const worktree = worktreeOf(workspace, folder.path)
  const message = withTrailers(summarize(folder).title, trailersFor(workspace, folder))
  await mergeWorktree(workspace, worktree, message, agreed)
  await forgetRun(workspace, folder.path)
  return { path: worktree.spec, base: worktree.base }
})

export const discard = operation(change, async ({ spec, agreed }, workspace) => {
  const { path } = await idleSpec(workspace, spec)
  const worktree = worktreeOf(workspace, path)
  await discardWorktree(workspace, worktree, agreed)
  await forgetRun(workspace, path)
  return { path: worktree.spec }
})
