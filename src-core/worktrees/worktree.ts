import { joinPath } from '../paths'

/** Inside the open folder, because nothing outside it is read. */
export const WORKTREES = '.specdesk/worktrees'

/** A checkout that one spec has to itself. */
export interface Worktree {
  name: string
  /** The spec's folder and its project, from the top of either checkout. */
  spec: string
  project: string
  format: string
  /** The branch that it came from, and goes back to. */
  base: string
  createdAt: number
}

export const worktreeFolder = (name: string): string => joinPath(WORKTREES, name)

export const worktreeBranch = (name: string): string => `specdesk/${name}`

/** The name of the worktree that a path lies in, or null. */
export const worktreeNameOf = (path: string): string | null =>
  path.startsWith(`${WORKTREES}/`) ? (path.split('/')[2] ?? null) : null

/** The top of the checkout that a path lies in. */
export function checkoutOf(path: string): string {
  const name = worktreeNameOf(path)
  return name === null ? '' : worktreeFolder(name)
}
