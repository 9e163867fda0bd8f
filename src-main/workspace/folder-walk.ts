import { lstatSync, readdirSync, type Dirent } from 'node:fs'
import ignore, { type Ignore } from 'ignore'
import { joinPath, relativeTo } from '@core/paths'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from './files'

export interface WalkOptions {
  /** How many levels below the start are reached. */
  depth: number
  /** Sees each folder with its entries. One that is known to hold no folders is not read, and has none. */
  visit: (folder: string, entries: Dirent[]) => void
  enters: (folder: string, name: string) => boolean
  onIgnored?: (folder: string) => void
}

interface IgnoreFile {
  folder: string
  rules: Ignore
}

/** Visits folders, parents first. It follows no link, and enters nothing that git ignores and no other worktree. */
export function walkFolders(files: WorkspaceFiles, start: string, options: WalkOptions): void {
  const textOf = (path: string) => orElse(() => files.readText(path), '')
  const rulesOf = (folder: string, file: string): IgnoreFile => ({
    folder,
    rules: ignore({ allowRelativePaths: true }).add(textOf(joinPath(folder, file))),
  })
  const linkCountOf = (absolute: string) => orElse(() => lstatSync(absolute).nlink, 0)

  function walk(folder: string, absolute: string, inherited: IgnoreFile[], depth: number) {
    const entries = orElse(() => readdirSync(absolute, { withFileTypes: true }), [])
    const hasFile = (file: string) => entries.some((entry) => entry.name === file && entry.isFile())
    if (folder !== start && hasFile('.git') && isWorktreeLink(textOf(`${folder}/.git`))) return
    options.visit(folder, entries)
    if (depth === 0) return

    const rules = hasFile('.gitignore') ? [rulesOf(folder, '.gitignore'), ...inherited] : inherited
    const children = entries.filter((entry) => entry.isDirectory())
    // Where a folder's link count is two plus its folders, one `lstat` spares listing a folder of mere files.
    const countsFolders = children.length > 0 && linkCountOf(absolute) === children.length + 2
    for (const { name } of children) {
      const child = joinPath(folder, name)
      if (name === 'node_modules' || name === '.git') continue
      if (isIgnored(rules, child)) options.onIgnored?.(child)
      else if (!options.enters(child, name)) continue
      else if (countsFolders && linkCountOf(`${absolute}/${name}`) === 2) options.visit(child, [])
      else walk(child, `${absolute}/${name}`, rules, depth - 1)
    }
  }

  if (!orElse(() => files.stat(start), null)?.isDirectory()) return
  const excluded = rulesOf('', '.git/info/exclude')
  walk(start, files.resolve(start), [excluded], options.depth)
}

const isWorktreeLink = (text: string) => /[\\/]worktrees[\\/][^\\/]+$/.test(text)

/** The nearest file with a word on the folder decides. */
function isIgnored(files: IgnoreFile[], path: string): boolean {
  for (const { folder, rules } of files) {
    const { ignored, unignored } = rules.test(`${relativeTo(folder, path)}/`)
    if (ignored || unignored) return ignored
  }
  return false
}
