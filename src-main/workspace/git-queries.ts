import { git } from './git'
import type { Workspace } from './workspace'

/** The paths that a command lists with `-z`. They start at `cwd`, which may be below the repository's top. */
export const gitPaths = async (workspace: Workspace, args: string[], cwd?: string): Promise<string[]> =>
  (await git(workspace, args, cwd)).split('\0').filter(Boolean)

export const untrackedFiles = (workspace: Workspace): Promise<string[]> =>
  gitPaths(workspace, ['ls-files', '-z', '--others', '--exclude-standard'])

/** With one revision, the working tree is compared with it. */
export const filesDiffering = (workspace: Workspace, ...revisions: string[]): Promise<string[]> =>
  gitPaths(workspace, ['diff', '--name-only', '--no-renames', '--relative', '-z', ...revisions, '--'])

/** What this branch changed, committed or not. Without git or trust, nothing is known. */
export async function filesOnBranch(workspace: Workspace): Promise<string[]> {
  for (const trunk of ['origin/main', 'main', 'origin/master', 'master']) {
    const base = await git(workspace, ['merge-base', trunk, 'HEAD']).catch(() => null)
    if (base)
      return (await Promise.all([filesDiffering(workspace, base.trim()), untrackedFiles(workspace)])).flat()
  }
  return []
}

export const textAt = (workspace: Workspace, commit: string, path: string): Promise<string | null> =>
  git(workspace, ['cat-file', 'blob', `${commit}:./${path}`]).catch(() => null)

/** Empty when no commit touched the path. */
export const lastCommitOf = async (
  workspace: Workspace,
  path: string,
  ...limits: string[]
): Promise<string> =>
  (await git(workspace, ['--literal-pathspecs', 'rev-list', '-1', ...limits, 'HEAD', '--', path])).trim()
