import { joinPath } from '@core/paths'
import type { Prints } from '@core/pipelines/claims'
import { sha256 } from '../system/digest'
import type { WorkspaceFiles } from './files'

/** Past this, a file is known by its size and time. */
const HASHED_BYTES = 1024 * 1024

/** Equal for as long as the file is left alone. Null for one that is not there. */
export function printOf(files: WorkspaceFiles, path: string): string | null {
  const stats = files.stat(path)
  if (!stats) return null
  if (!stats.isFile() || stats.size > HASHED_BYTES) return `${stats.size} ${stats.mtimeMs}`
  return sha256(files.readBytes(path))
}

export const printsOf = (files: WorkspaceFiles, paths: string[], folder = ''): Prints =>
  Object.fromEntries(paths.map((path) => [path, printOf(files, joinPath(folder, path))]))
