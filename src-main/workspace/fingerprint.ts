import type { SpecFolder } from '@core/specs/spec'
import { sha256 } from '../system/digest'

/** Changes whenever one of the spec's files does, or the context. Null when a change might not show in it. */
export const fingerprintOf = (folder: SpecFolder, ...context: unknown[]): string | null =>
  isSettled(folder) ? sha256(JSON.stringify([folder.files, folder.problem, context])) : null

/** A file system's clock ticks, at worst every two seconds. A second write in the same tick leaves the same time. */
function isSettled({ files }: SpecFolder): boolean {
  const now = Date.now()
  return files.every(({ changedAt = 0 }) => Math.abs(now - changedAt) > (changedAt % 1000 === 0 ? 2000 : 50))
}
