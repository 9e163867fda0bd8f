import type { SpecFolder } from '@core/specs/spec'
import { sha256 } from '../system/digest'
import { definitionsPrint } from '../workflows/catalogue'
import { fingerprintOf } from './fingerprint'
import { readingOnce } from './spec-folders'
import { perWorkspace, type Workspace } from './workspace'

/**
 * A reading of specs that is done again only for a spec whose files have changed. Take a new reader for each
 * pass over them. Its results are shared, so they must not be changed, and a reading that throws is not kept.
 */
export function specMemory<Value>(
  read: (folder: SpecFolder) => Value,
): (workspace: Workspace) => (folder: SpecFolder) => Value {
  const memoryOf = perWorkspace(() => {
    const known = new Map<string, { fingerprint: string | null; value: Value }>()
    return { known, dispose: () => known.clear() }
  })
  return (workspace) => {
    const { known } = memoryOf(workspace)
    const definitions = sha256(definitionsPrint(workspace.files))
    return (folder) => {
      const fingerprint = fingerprintOf(folder, folder.project, folder.defaultWorkflow, definitions)
      const last = known.get(folder.path)
      if (fingerprint !== null && last?.fingerprint === fingerprint) return last.value
      const value = read(readingOnce(folder))
      known.set(folder.path, { fingerprint, value })
      return value
    }
  }
}
