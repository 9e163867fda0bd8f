import { watch, type FSWatcher } from 'node:fs'
import { basename, dirname } from 'node:path'
import { orElse } from '../system/errors'
import { perWorkspace, type Workspace } from '../workspace/workspace'

/** The folder's watcher tells of whatever follows within this time. */
const QUIET_MS = 50

/**
 * Tells at once of a change to the document on screen. The folder's watcher holds a change back for 50 ms when
 * another came shortly before, as they do while an agent works. That one remains the watch that is relied on.
 */
class CloseWatch {
  private watcher: FSWatcher | undefined
  private toldAt = -Infinity

  constructor(private readonly workspace: Workspace) {}

  follow(path: string): void {
    this.dispose()
    // There, a watch would keep the folders above the document from being renamed.
    if (process.platform === 'win32') return
    const file = this.workspace.files.resolve(path)
    // The folder, because a file that is saved by replacing it would end a watch on the file.
    const start = () => watch(dirname(file), (_kind, name) => name === basename(file) && this.tell(path))
    this.watcher = orElse(start, undefined)?.on('error', () => this.dispose())
  }

  dispose(): void {
    this.watcher?.close()
  }

  private tell(path: string): void {
    const { files, events } = this.workspace
    // A file is empty or missing for a moment while it is being saved.
    if (performance.now() - this.toldAt < QUIET_MS || !orElse(() => files.stat(path)?.size, 0)) return
    this.toldAt = performance.now()
    events.emit('files.changed', [path])
  }
}

export const closeWatchOf = perWorkspace((workspace) => new CloseWatch(workspace))
