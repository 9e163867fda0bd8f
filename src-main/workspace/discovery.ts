import { joinPath } from '@core/paths'
import type { SpecLocation } from '@core/specs/spec'
import { FORMATS } from '@core/workflows/formats'
import type { WorkspaceFiles } from './files'

const containers = FORMATS.flatMap((format) => format.containers.map((container) => ({ format, container })))

/** Every folder that may be a spec. `openSpecFolder` has the last word. */
export function discoverSpecs(files: WorkspaceFiles): SpecLocation[] {
  return containers.flatMap(({ format, container }) =>
    files
      .list(container)
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => ({ path: joinPath(container, name), project: '', format })),
  )
}

/** The spec that a path is in, told from the path alone. */
export function specContaining(path: string): SpecLocation | null {
  const found = containers.find(({ container }) => path.startsWith(`${container}/`))
  const name = found && path.slice(found.container.length + 1).split('/')[0]
  if (!name || name.startsWith('.')) return null
  return { path: joinPath(found.container, name), project: '', format: found.format }
}
