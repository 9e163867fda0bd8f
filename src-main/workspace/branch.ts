import { readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { unlessMissing } from '../system/errors'

/** The top of the checkout that holds a folder, and git's own folder for it. */
export function repositoryOf(folder: string): { top: string; gitFolder: string } | null {
  const dotGit = join(folder, '.git')
  if (!unlessMissing(() => statSync(dotGit, { throwIfNoEntry: false })))
    return dirname(folder) === folder ? null : repositoryOf(dirname(folder))
  // In a linked worktree, `.git` is a file that names the real folder.
  const named = /^gitdir: (.+?)\s*$/m.exec(readPointer(dotGit))?.[1]
  return { top: folder, gitFolder: resolve(folder, named ?? '.git') }
}

/** The checked-out branch, or null. It reads HEAD as a file, because git may not run before trust. */
export function currentBranch(folder: string): string | null {
  const repository = repositoryOf(folder)
  const head = repository ? readPointer(join(repository.gitFolder, 'HEAD')) : ''
  return /^ref: refs\/heads\/(\S+)/.exec(head)?.[1] ?? null
}

const POINTER_LIMIT = 4096

export function readPointer(path: string): string {
  const stats = unlessMissing(() => statSync(path))
  return stats?.isFile() && stats.size < POINTER_LIMIT ? readFileSync(path, 'utf8') : ''
}
