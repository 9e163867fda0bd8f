import { isMarkdown, joinPath } from '@core/paths'
import { RECORD_FILE } from '@core/record/stored'
import type { SpecFile, SpecFolder, SpecLocation } from '@core/specs/spec'
import type { WorkspaceFiles } from './files'

/** Deep enough for OpenSpec's nested deltas, and it ends any loop of links. */
const DEPTH_LIMIT = 6

/** The folder as it is now, or null when it holds neither a document nor a record and so is no spec. */
export function openSpecFolder(files: WorkspaceFiles, location: SpecLocation): SpecFolder | null {
  const found = listFiles(files, location.path, '', DEPTH_LIMIT)
  if (!found.some(({ file }) => file === RECORD_FILE || isMarkdown(file))) return null
  return { ...location, files: found, read: (file) => files.readText(joinPath(location.path, file)) }
}

function listFiles(files: WorkspaceFiles, spec: string, folder: string, depth: number): SpecFile[] {
  return files.list(joinPath(spec, folder)).flatMap(({ name }) => {
    const file = joinPath(folder, name)
    if ((name.startsWith('.') && file !== RECORD_FILE) || name === 'node_modules') return []
    const stats = files.stat(joinPath(spec, file))
    if (stats?.isDirectory()) return depth > 1 ? listFiles(files, spec, file, depth - 1) : []
    return stats?.isFile() ? { file, size: stats.size, modifiedAt: stats.mtimeMs } : []
  })
}
