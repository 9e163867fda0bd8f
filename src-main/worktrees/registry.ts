import * as z from 'zod'
import { resolveLink } from '@core/paths'
import { worktreeFolder, WORKTREES, type Worktree } from '@core/worktrees/worktree'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from '../workspace/files'

const plainPath = z.string().refine((path) => resolveLink('', path) === path)
const schema = z.object({
  spec: plainPath,
  project: plainPath,
  format: z.string(),
  base: z.string(),
  createdAt: z.number(),
})

/** Beside the worktree, so that it is never one of the worktree's own changes. */
export const notePathOf = (name: string): string => `${worktreeFolder(name)}.json`

/** Read from the files alone, because git may not run before trust. */
export function worktreesIn(files: WorkspaceFiles): Worktree[] {
  return orElse(() => files.list(WORKTREES), []).flatMap((entry) => {
    const { name } = entry
    if (!entry.isDirectory() || !files.stat(`${worktreeFolder(name)}/.git`)?.isFile()) return []
    return orElse(() => [{ name, ...schema.parse(JSON.parse(files.readText(notePathOf(name)))) }], [])
  })
}
