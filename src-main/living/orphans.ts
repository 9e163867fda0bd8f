import type { Capability } from '@core/living/capability'
import { OLD_REGISTRY_FILE, REGISTRY_FILE } from '@core/living/registry'
import { joinPath, nameOf, parentOf, relativeTo } from '@core/paths'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from '../workspace/files'
import { walkFolders } from '../workspace/folder-walk'
import { unregistered, type Catalogue } from './catalogue'

const LIVING_SPEC = /\.spec\.md$|^capabilities\/[^/]+\/spec\.md$/
const DEPTH = 12

/** A project's files, by their paths from it, without hidden or ignored folders, specs or other projects. */
export function projectFiles(files: WorkspaceFiles, project: string, skipped: string[] = []): string[] {
  const closed = new Set([...skipped, joinPath(project, 'specs'), joinPath(project, 'openspec')])
  const found: string[] = []
  const isProject = (folder: string) =>
    [REGISTRY_FILE, OLD_REGISTRY_FILE].some((file) => orElse(() => files.stat(joinPath(folder, file)), null))
  walkFolders(files, project, {
    depth: DEPTH,
    enters: (folder, name) => !name.startsWith('.') && !closed.has(folder) && !isProject(folder),
    visit(folder, entries) {
      for (const entry of entries.length > 0 ? entries : orElse(() => files.list(folder), [])) {
        if (entry.isFile() && !entry.name.startsWith('.'))
          found.push(relativeTo(project, joinPath(folder, entry.name)))
      }
    },
  })
  return found
}

/** Living specs that the registry does not list, each named after as much of its folder as tells it apart. */
export function orphansOf(files: WorkspaceFiles, { project, state, capabilities }: Catalogue): Capability[] {
  if (state !== 'on') return []
  const specs = capabilities.map(({ spec }) => spec)
  const taken = new Set(capabilities.map(({ name }) => name))
  return projectFiles(files, project, specs.map(parentOf))
    .filter((path) => LIVING_SPEC.test(path) && !specs.includes(joinPath(project, path)))
    .map((path) => {
      const parts = (parentOf(path) || nameOf(path).replace(LIVING_SPEC, '')).split('/')
      const names = parts.map((_part, index) => parts.slice(-index - 1).join('/'))
      const name = names.find((one) => !taken.has(one)) ?? path
      taken.add(name)
      return unregistered(project, name, joinPath(project, path))
    })
}
