import { cpSync, rmSync } from 'node:fs'
import { isWithin, joinPath } from '@core/paths'
import { messageOf, Refusal } from '@core/refusal'
import { worktreeBranch, worktreeFolder, type Worktree } from '@core/worktrees/worktree'
import { requireAgreement } from '../workspace/agreement'
import { currentBranch } from '../workspace/branch'
import { uncommittedIn } from '../workspace/commit'
import { pointerOf } from '../workspace/current-feature'
import { git } from '../workspace/git'
import { gitPaths } from '../workspace/git-queries'
import type { Workspace } from '../workspace/workspace'
import { notePathOf } from './registry'

/** What exists only in a worktree. */
export interface Holdings {
  uncommitted: string[]
  /** Each commit that the open folder's checkout lacks, as its id and subject. */
  commits: string[]
  /** What git ignores, outside the spec's folder. No merge carries it. */
  ignored: string[]
}

const IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard']

const rootOf = ({ files }: Workspace, { name }: Worktree) => files.resolve(worktreeFolder(name))

const headOf = async (workspace: Workspace, cwd: string) =>
  (await git(workspace, ['rev-parse', 'HEAD'], cwd)).trim()

export async function holdingsOf(workspace: Workspace, worktree: Worktree): Promise<Holdings> {
  const cwd = rootOf(workspace, worktree)
  const range = `${await headOf(workspace, workspace.root)}..HEAD`
  const [uncommitted, commits, ignored] = await Promise.all([
    uncommittedIn(workspace, cwd),
    gitPaths(workspace, ['log', '-z', '--format=%h %s', range], cwd),
    gitPaths(workspace, [...IGNORED, '--directory'], cwd),
  ])
  const isOurs = (path: string) => isWithin(worktree.spec, path) || path === pointerOf(worktree.project)
  const own = await ignoredSpecChanges(workspace, worktree)
  return { uncommitted: [...uncommitted, ...own], commits, ignored: ignored.filter((path) => !isOurs(path)) }
}

/** Some people keep specs, or their records, out of git. Those that changed here go back by copy. */
async function ignoredSpecChanges(workspace: Workspace, worktree: Worktree): Promise<string[]> {
  const { files } = workspace
  const paths = await gitPaths(
    workspace,
    ['--literal-pathspecs', ...IGNORED, '--', worktree.spec],
    rootOf(workspace, worktree),
  )
  return paths.filter(
    (path) =>
      !files.stat(path) ||
      !files.readBytes(path).equals(files.readBytes(joinPath(worktreeFolder(worktree.name), path))),
  )
}

/** The two sides are joined in the worktree, so the open folder only ever fast-forwards, which git does whole or not at all. */
export async function mergeWorktree(
  workspace: Workspace,
  worktree: Worktree,
  message: string,
  agreed: string[],
): Promise<void> {
  const { files, root } = workspace
  const { name, base, createdAt } = worktree
  const cwd = rootOf(workspace, worktree)
  if (currentBranch(root) !== base)
    throw new Refusal('conflict', `This worktree came from ${base}. Check that out, then merge.`)
  if (await git(workspace, ['ls-files', '--unmerged'], cwd))
    throw new Refusal(
      'conflict',
      `${worktreeFolder(name)} has conflicts that are not settled. Settle and commit them, then merge.`,
    )
  const { uncommitted, ignored } = await holdingsOf(workspace, worktree)
  requireAgreement(uncommitted, agreed, 'These would be committed too')
  requireAgreement(ignored, agreed, 'These would be deleted too')
  const copied = await ignoredSpecChanges(workspace, worktree)
  const changedHere = copied.find((path) => (files.stat(path)?.mtimeMs ?? 0) > createdAt)
  if (changedHere)
    throw new Refusal(
      'conflict',
      `${changedHere} was changed outside the worktree, and git ignores it. Make the two copies the same, then merge.`,
    )

  await git(workspace, ['add', '--all'], cwd)
  if (await git(workspace, ['status', '--porcelain'], cwd))
    await git(workspace, ['commit', `--message=${message}`], cwd)
  await takeInBase(workspace, worktree)
  await git(workspace, [
    'merge',
    '--ff-only',
    '--no-overwrite-ignore',
    '--no-autostash',
    await headOf(workspace, cwd),
  ])
  for (const path of copied) cpSync(files.resolve(joinPath(worktreeFolder(name), path)), files.resolve(path))
  // Not forced: git keeps the worktree if something has written to it since.
  await remove(workspace, worktree, [], '--delete')
}

async function takeInBase(workspace: Workspace, worktree: Worktree): Promise<void> {
  const { name, base } = worktree
  const cwd = rootOf(workspace, worktree)
  const subject = `--message=Merge ${base} into ${worktreeBranch(name)}`
  try {
    await git(workspace, ['merge', '--ff', subject, await headOf(workspace, workspace.root)], cwd)
  } catch (error) {
    const conflicts = await gitPaths(workspace, ['diff', '--name-only', '--diff-filter=U', '-z'], cwd)
    // It fails where the merge never began.
    await git(workspace, ['merge', '--abort'], cwd).catch(() => undefined)
    if (conflicts.length === 0) throw new Refusal('failed', `Nothing was merged. ${messageOf(error)}`)
    throw new Refusal(
      'conflict',
      `Nothing was merged: ${base} has changed ${conflicts.join(', ')} too. Run \`git merge ${base}\` in ${worktreeFolder(name)}, settle the conflicts and commit, then merge again.`,
    )
  }
}

export async function discardWorktree(
  workspace: Workspace,
  worktree: Worktree,
  agreed: string[],
): Promise<void> {
  const { uncommitted, commits, ignored } = await holdingsOf(workspace, worktree)
  requireAgreement([...uncommitted, ...commits, ...ignored], agreed, 'These would be lost too')
  // If another branch is checked out there, the commits of ours were not the ones listed.
  const wasListed = currentBranch(rootOf(workspace, worktree)) === worktreeBranch(worktree.name)
  await remove(workspace, worktree, ['--force'], wasListed ? '-D' : '--delete')
}

async function remove(
  workspace: Workspace,
  worktree: Worktree,
  flags: string[],
  deletion: '-D' | '--delete',
) {
  await git(workspace, ['worktree', 'remove', ...flags, rootOf(workspace, worktree)])
  rmSync(workspace.files.resolve(notePathOf(worktree.name)), { force: true })
  // A branch that git will not delete holds work, or has been renamed.
  await git(workspace, ['branch', deletion, worktreeBranch(worktree.name)]).catch(() => undefined)
}
