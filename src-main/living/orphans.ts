import { setImmediate as breathe } from 'node:timers/promises'
import ignore from 'ignore'
import { folderOf, type Capability } from '@core/living/capability'
import { OLD_REGISTRY_FILE, REGISTRY_FILE } from '@core/living/registry'
import { joinPath, nameOf } from '@core/paths'
import type { WorkspaceFiles } from '../workspace/files'
import { unregistered, type Catalogue } from './catalogue'

const LIVING_SPEC = /\.spec\.md$|^capabilities\/[^/]+\/spec\.md$/

/** A project's folders and their files, without hidden or ignored ones, feature specs or other projects. */
export async function* walkProject(
  files: WorkspaceFiles,
  project: string,
  enters: (folder: string) => boolean = () => true,
): AsyncGenerator<{ folder: string; names: string[] }> {
  const ignored = ignore().add(['node_modules', '/specs', '/openspec'])
  ignored.add(files.readTextIfPresent(joinPath(project, '.gitignore')) ?? '')
  const folders = ['']
  for (const folder of folders) {
    await breathe()
    const entries = files.list(joinPath(project, folder))
    const hasOwn = (file: string) =>
      entries.some(({ name }) => file.startsWith(name)) && files.stat(joinPath(project, folder, file))
    if (folder && (hasOwn(REGISTRY_FILE) || hasOwn(OLD_REGISTRY_FILE))) continue
    const visible = entries.filter(({ name }) => !name.startsWith('.'))
    yield { folder, names: visible.filter((entry) => entry.isFile()).map(({ name }) => name) }
    for (const entry of visible) {
      const path = joinPath(folder, entry.name)
      if (entry.isDirectory() && !ignored.ignores(`${path}/`) && enters(path)) folders.push(path)
    }
  }
}

/** Living specs that the registry does not list, each named after as much of its folder as tells it apart. */
export async function orphansOf(files: WorkspaceFiles, { project, state, capabilities }: Catalogue): Promise<Capability[]> {
  if (state !== 'on') return []
  const claimed = new Set(capabilities.flatMap(({ spec }) => [spec, folderOf(spec)]))
  const taken = new Set(capabilities.map(({ name }) => name))
  const isFree = (path: string) => !claimed.has(joinPath(project, path))
  const orphans: Capability[] = []
  for await (const { folder, names } of walkProject(files, project, isFree)) {
    for (const path of names.map((name) => joinPath(folder, name))) {
      if (!LIVING_SPEC.test(path) || !isFree(path)) continue
      const parts = (folder || nameOf(path).replace(LIVING_SPEC, '')).split('/')
      const name = parts.map((_part, index) => parts.slice(-index - 1).join('/')).find((one) => !taken.has(one)) ?? path
      taken.add(name)
      orphans.push(unregistered(project, name, joinPath(project, path)))
    }
  }
  return orphans
}
