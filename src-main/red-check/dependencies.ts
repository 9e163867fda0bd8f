import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { isWithin, joinPath, nameOf, parentOf } from '@core/paths'
import { unlessMissing } from '../system/errors'

/** A folder of installed packages: its path in a checkout, and where it really is. */
export interface Dependency {
  path: string
  real: string
}

export const DEPENDENCY_FOLDERS = ['node_modules', '.venv', 'venv', 'vendor']
const MANIFESTS = ['package.json', 'pyproject.toml', 'requirements.txt', 'setup.py', 'go.mod', 'Cargo.toml']
/** What tools write into node_modules as they run. */
const CACHE = /^\.(?:cache|tmp|vite.*)$/

/** The installed packages that git does not hold, each from the first of the checkouts that has it. */
export function findDependencies(checkouts: string[], files: string[], project: string): Dependency[] {
  const folders = new Set([
    '',
    project,
    ...files.filter((file) => MANIFESTS.includes(nameOf(file))).map(parentOf),
  ])
  return [...folders]
    .flatMap((folder) => DEPENDENCY_FOLDERS.map((name) => joinPath(folder, name)))
    .flatMap((path) => {
      const found = checkouts.map((checkout) => join(checkout, path)).find(existsSync)
      return found && !files.some((file) => isWithin(path, file)) ? { path, real: realpathSync(found) } : []
    })
}

/**
 * Gives a copy a folder of links to the packages, in which tools can still keep their caches.
 * A package that is itself a link into the repository, as in a workspace, leads into the copy.
 */
export function linkDependency({ path, real }: Dependency, checkouts: string[], copy: string): void {
  function linkEntries(from: string, to: string) {
    mkdirSync(to, { recursive: true })
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const [source, link] = [join(from, entry.name), join(to, entry.name)]
      if (entry.isDirectory() && entry.name.startsWith('@')) linkEntries(source, link)
      else if (!CACHE.test(entry.name))
        symlinkSync((entry.isSymbolicLink() && inCopy(source)) || source, link)
    }
  }
  function inCopy(link: string): string | null {
    const target = unlessMissing(() => realpathSync(link)) ?? ''
    const checkout = checkouts.find((checkout) => isWithin(checkout, target))
    const isOwnCode = checkout && !isWithin(real, target) && !target.includes('/node_modules/')
    return isOwnCode ? join(copy, relative(checkout, target)) : null
  }
  const folder = join(copy, path)
  if (existsSync(dirname(folder))) linkEntries(real, folder)
}
