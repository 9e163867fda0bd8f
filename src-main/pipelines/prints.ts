import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { joinPath } from '@core/paths'
import type { Prints } from '@core/pipelines/claims'
import type { WorkspaceFiles } from '../workspace/files'

/** Past this, a file is known by its size and time. */
const HASHED_BYTES = 10 * 1024 * 1024

function printOf(files: WorkspaceFiles, path: string): string | null {
  const stats = files.stat(path)
  if (!stats) return null
  if (!stats.isFile() || stats.size > HASHED_BYTES) return `${stats.size} ${stats.mtimeMs}`
  return createHash('sha256')
    .update(readFileSync(files.resolve(path)))
    .digest('hex')
}

export const printsOf = (files: WorkspaceFiles, paths: string[], folder = ''): Prints =>
  Object.fromEntries(paths.map((path) => [path, printOf(files, joinPath(folder, path))]))
