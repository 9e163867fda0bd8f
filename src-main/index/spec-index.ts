import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { messageOf } from '@core/refusal'
import type { SpecListPatch } from '@core/specs/spec'
import { sha256 } from '../system/digest'
import { appRoot, userPath } from '../system/locations'
import { watcherOf } from '../workspace/watcher'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import type { IndexListener, IndexOptions, IndexThread } from './protocol'

/** A workspace's cached list of specs, kept current on a thread of its own. */
class SpecIndex {
  private readonly worker: Worker
  private readonly thread: BirpcReturn<IndexThread, IndexListener>
  private readonly stopListening: () => void
  private disposed = false

  constructor(private readonly workspace: Workspace) {
    const { root, events } = workspace
    const workerData: IndexOptions = {
      root,
      cacheFile: userPath('cache', `${sha256(root).slice(0, 16)}.sqlite`),
    }
    this.worker = new Worker(join(appRoot, 'out/main/index-worker.js'), { workerData })
    this.thread = createBirpc<IndexThread, IndexListener>(
      {
        changed: (patch) => events.emit('specs.changed', patch),
        surveyed: (layout) => {
          if (!this.disposed) watcherOf(workspace).follow(layout)
        },
      },
      {
        post: (message) => this.worker.postMessage(message),
        on: (receive) => this.worker.on('message', receive),
        timeout: -1,
      },
    )
    this.worker.on('error', (error: Error) => this.thread.$close(error))
    this.stopListening = events.on('files.changed', (paths) => this.refresh(paths))
    // The scan tells the watcher what to leave out. Once that has started, it asks for what was missed.
    this.refresh(null)
  }

  snapshot(): Promise<SpecListPatch> {
    return this.thread.snapshot()
  }

  async dispose(): Promise<void> {
    this.disposed = true
    this.stopListening()
    if (!this.thread.$closed) await this.thread.close()
    await this.worker.terminate()
  }

  private refresh(paths: string[] | null): void {
    if (this.disposed) return
    this.thread.refresh(paths).catch((error: unknown) => {
      if (this.disposed) return
      this.workspace.events.emit(
        'workspace.problem',
        `The list of specs could not be updated: ${messageOf(error)}`,
      )
    })
  }
}

export const indexOf = perWorkspace((workspace) => new SpecIndex(workspace))
