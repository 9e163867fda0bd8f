import { statSync } from 'node:fs'
import { join } from 'node:path'
import { memoized } from '@core/groups'
import { isMarkdown, joinPath } from '@core/paths'
import { RECORD_FILE } from '@core/record/stored'
import { messageOf } from '@core/refusal'
import type { SpecFile, SpecFolder, SpecLocation } from '@core/specs/spec'
import type { Format } from '@core/workflows/formats'
import { followedFormat } from '../workflows/followed'
import type { WorkspaceFiles } from './files'

/** Deep enough for OpenSpec's nested deltas, and it ends any loop of links. */
const DEPTH_LIMIT = 6

/** The folder as it is now, or null when it holds neither a document nor a record and so is no spec. */
export function openSpecFolder(files: WorkspaceFiles, location: SpecLocation): SpecFolder | null {
  const found = listFiles(files, location.path, '', DEPTH_LIMIT)
  if (!found.some(({ file }) => file === RECORD_FILE || isMarkdown(file))) return null
  const folder: SpecFolder = {
    ...location,
    files: found,
    read: (file) => files.readText(joinPath(location.path, file)),
  }
  let followed: Format | undefined
  return {
    ...folder,
    // These two take more calls to the system, which a spec that the cache knows can do without.
    get createdAt() {
      return files.stat(location.path)?.birthtimeMs
    },
    get format() {
      return (followed ??= followedFormat(files, folder))
    },
  }
}

/** Like `openSpecFolder`, but a folder that cannot be read stays in the list and says why. */
export function openForListing(files: WorkspaceFiles, location: SpecLocation): SpecFolder | null {
  try {
    return openSpecFolder(files, location)
  } catch (error) {
    return {
      ...location,
      files: [],
      read: () => '',
      problem: `${location.path} cannot be read: ${messageOf(error)}`,
    }
  }
}

/** The folder for one piece of work that reads much and writes nothing: each file is read once. */
export const readingOnce = (folder: SpecFolder): SpecFolder => ({ ...folder, read: memoized(folder.read) })

function listFiles(files: WorkspaceFiles, spec: string, folder: string, depth: number): SpecFile[] {
  return files.list(joinPath(spec, folder)).flatMap((entry) => {
    const { name } = entry
    const file = joinPath(folder, name)
    if ((name.startsWith('.') && file !== RECORD_FILE) || name === 'node_modules') return []
    // Only a link can lead outside, and following one costs several times the `stat`.
    const stats = entry.isSymbolicLink()
      ? files.stat(joinPath(spec, file))
      : statSync(join(entry.parentPath, name), { throwIfNoEntry: false })
    if (stats?.isDirectory()) return depth > 1 ? listFiles(files, spec, file, depth - 1) : []
    return stats?.isFile()
      ? { file, size: stats.size, modifiedAt: stats.mtimeMs, changedAt: stats.ctimeMs }
      : []
  })
}
