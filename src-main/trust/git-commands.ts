import { readdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import type { NamedCommand } from '@core/trust/commands'
import { isInclude, namesCommand, parseGitConfig, type GitSetting } from '@core/trust/git-config'
import { unlessMissing } from '../system/errors'
import { readPointer, repositoryOf } from '../workspace/branch'
import type { Workspace } from '../workspace/workspace'
import { unknownAmong, wasTrusted } from './ledger'

const SIZE_LIMIT = 1024 * 1024
const MOST_FILES = 50

/** Whether git may run: the folder is trusted, and its repository names no command that is new. */
export const isTrusted = (workspace: Workspace): boolean =>
  wasTrusted(workspace) && unknownToGit(workspace).length === 0

export const unknownToGit = (workspace: Workspace, cwd = workspace.root): NamedCommand[] =>
  unknownAmong(workspace, null, gitCommandsIn(workspace, cwd))

/** What the repository's own configuration and hooks would have git run there. The user's are their own affair. */
export function gitCommandsIn({ files }: Workspace, cwd: string): NamedCommand[] {
  const repository = repositoryOf(cwd)
  if (!repository) return []
  const { top, gitFolder } = repository
  const shared = resolve(gitFolder, readPointer(join(gitFolder, 'commondir')).trim())
  const found: NamedCommand[] = []
  const add = (path: string, text: string, unseen?: string) =>
    found.push({ source: files.relative(path) ?? path, runner: 'git', text, unseen })

  const hookFolders = [join(shared, 'hooks')]
  // It grows while it is walked, as each file may include others.
  const configs = new Set([join(shared, 'config'), join(gitFolder, 'config.worktree')])
  for (const path of configs) {
    const { text, print } = readAnywhere(path)
    if (text === null || configs.size > MOST_FILES) add(path, 'Settings that are too many to read', print)
    else
      for (const setting of parseGitConfig(text)) {
        if (isInclude(setting)) configs.add(pathIn(dirname(path), setting))
        if (setting.key === 'core.hookspath') hookFolders.push(pathIn(top, setting))
        if (namesCommand(setting)) add(path, `${setting.key} = ${setting.value}`)
      }
  }
  // Husky's hooks only call those in the folder above.
  for (const folder of hookFolders.flatMap((one) => (basename(one) === '_' ? [one, dirname(one)] : one))) {
    for (const name of unlessMissing(() => readdirSync(folder)) ?? []) {
      const { print } = /^[a-z]+(?:-[a-z]+)+$/i.test(name) ? readAnywhere(join(folder, name)) : { print: '' }
      if (print) add(folder, `The script ${name}`, print)
    }
  }
  return found
}

const pathIn = (folder: string, { value }: GitSetting) =>
  resolve(folder, value.replace(/^~(?=\/)/, homedir()))

/** Git follows a path out of the folder, so this must too. Of a file that is too large, a change still shows. */
function readAnywhere(path: string): { text: string | null; print: string } {
  const stats = unlessMissing(() => statSync(path, { throwIfNoEntry: false }))
  if (!stats?.isFile() || stats.size === 0) return { text: '', print: '' }
  if (stats.size > SIZE_LIMIT) return { text: null, print: `${stats.size} ${stats.ctimeMs}` }
  const text = readFileSync(path, 'utf8')
  return { text, print: text }
}
