import { readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { unlessMissing } from '../system/errors'

/** The checked-out branch, or null. It reads HEAD as a file, because git may not run before trust. */
export function currentBranch(folder: string): string | null {
  const dotGit = join(folder, '.git')
  if (!unlessMissing(() => statSync(dotGit)))
    return dirname(folder) === folder ? null : currentBranch(dirname(folder))
  // In a linked worktree, `.git` is a file that names the real folder.
  const gitFolder = resolve(folder, /^gitdir: (.+?)\s*$/m.exec(readPointer(dotGit))?.[1] ?? '.git')
  return /^ref: refs\/heads\/(\S+)/.exec(readPointer(join(gitFolder, 'HEAD')))?.[1] ?? null
}

const POINTER_LIMIT = 4096

function readPointer(path: string): string {
  const stats = unlessMissing(() => statSync(path))
  return stats?.isFile() && stats.size < POINTER_LIMIT ? readFileSync(path, 'utf8') : ''
}
