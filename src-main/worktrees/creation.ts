import { cpSync } from 'node:fs'
import { joinPath, nameOf } from '@core/paths'
import { Refusal } from '@core/refusal'
import type { SpecLocation } from '@core/specs/spec'
import { freeName } from '@core/words'
import { worktreeBranch, worktreeFolder, worktreeNameOf, WORKTREES } from '@core/worktrees/worktree'
import { currentBranch } from '../workspace/branch'
import { makeCurrent } from '../workspace/current-feature'
import { git } from '../workspace/git'
import { commitPlanning } from '../workspace/planning-files'
import type { Workspace } from '../workspace/workspace'
import { notePathOf } from './registry'

/** The branch that a new worktree would start from. It refuses where there can be none. */
export function baseFor(workspace: Workspace, spec: SpecLocation): string {
  if (worktreeNameOf(spec.path)) throw new Refusal('not-allowed', 'This spec has a worktree already.')
  if (!workspace.files.stat('.git'))
    throw new Refusal('not-allowed', 'A worktree needs the open folder to be the top of a git repository.')
  const base = currentBranch(workspace.root)
  if (base) return base
  throw new Refusal('not-allowed', 'No branch is checked out, so the work would have nowhere to go back to.')
}

async function nameForWorktree(workspace: Workspace, spec: SpecLocation): Promise<string> {
  const branches = (await git(workspace, ['for-each-ref', '--format=%(refname)', 'refs/heads'])).split('\n')
  const plain = nameOf(spec.path).replace(/[^\p{L}\p{N}_]+/gu, '-')
  const isTaken = (name: string) =>
    workspace.files.stat(worktreeFolder(name)) || branches.includes(`refs/heads/${worktreeBranch(name)}`)
  return freeName(plain, isTaken)
}

/** Commits the spec's own files first, so that discarding the worktree leaves the spec as it is now. */
export async function createWorktree(
  workspace: Workspace,
  spec: SpecLocation,
  agreed: string[],
): Promise<{ path: string; branch: string }> {
  const { files } = workspace
  const base = baseFor(workspace, spec)
  await commitPlanning(workspace, spec, agreed)
  const name = await nameForWorktree(workspace, spec)
  const [folder, branch] = [worktreeFolder(name), worktreeBranch(name)]
  await files.write(joinPath(WORKTREES, '.gitignore'), '*\n')
  await git(workspace, ['worktree', 'add', '-b', branch, files.resolve(folder), 'HEAD'])

  const moved = { ...spec, path: joinPath(folder, spec.path), project: joinPath(folder, spec.project) }
  // For the files that git ignores, and for the dates, which say whether a document is out of date.
  cpSync(files.resolve(spec.path), files.resolve(moved.path), {
    recursive: true,
    preserveTimestamps: true,
    verbatimSymlinks: true,
  })
  await makeCurrent(files, moved)
  const note = { spec: spec.path, project: spec.project, format: spec.format.id, base, createdAt: Date.now() }
  await files.write(notePathOf(name), `${JSON.stringify(note, null, 2)}\n`)
  return { path: moved.path, branch }
}
