import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { git } from './git'
import { gitPaths } from './git-queries'
import type { Workspace } from './workspace'

/** What is new, changed, staged or deleted below an absolute folder, by its path from there. */
export async function uncommittedIn(workspace: Workspace, cwd: string): Promise<string[]> {
  const lists = await Promise.all([
    gitPaths(workspace, ['ls-files', '-z', '--modified', '--others', '--exclude-standard'], cwd),
    gitPaths(workspace, ['diff', '--cached', '--name-only', '--no-renames', '--relative', '-z'], cwd),
  ])
  return [...new Set(lists.flat())].sort()
}

/** Commits these files as they are on disk, and no others: whatever else is staged stays staged. */
export async function commitOnly(
  workspace: Workspace,
  files: string[],
  subject: string,
  cwd = workspace.root,
): Promise<void> {
  // With no path, git would commit all that is staged.
  if (files.length === 0) return
  const present = files.filter((file) => existsSync(join(cwd, file)))
  if (present.length > 0) await git(workspace, ['--literal-pathspecs', 'add', '--', ...present], cwd)
  await git(
    workspace,
    ['--literal-pathspecs', 'commit', '--only', `--message=${subject}`, '--', ...files],
    cwd,
  )
}
