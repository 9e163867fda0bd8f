import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { messageOf, Refusal } from '@core/refusal'
import type { SpecListPatch } from '@core/specs/spec'
import { sha256 } from '../system/digest'
import { appRoot, userPath } from '../system/locations'
import { log } from '../system/log'
import { watcherOf } from '../workspace/watcher'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import type { IndexListener, IndexOptions, IndexThread } from './protocol'

/** Indexing the text waits this long after the list is whole, so that it does not slow the window's start. */
const SEARCH_DELAY_MS = 1500

/** One that dies every time would otherwise be started for ever. */
const RESTART_LIMIT = 3

type Thread = BirpcReturn<IndexThread, IndexListener>

/** A workspace's cached list of specs and its search, on a thread of their own. */
class SpecIndex {
  private running: { worker: Worker; thread: Thread }
  private restarts = 0
  private stopListening: (() => void) | undefined
  private preparation: NodeJS.Timeout | undefined
  private disposed = false

  constructor(private readonly workspace: Workspace) {
    if (!process.versions.electron)
      throw new Refusal('failed', "The index needs Electron's Node. Call `ranOnElectron` first.")
    this.running = this.start()
  }

  private get thread(): Thread {
    return this.running.thread
  }

  /** Reading that is too long for the main process. */
  get aside(): Pick<BirpcReturn<IndexThread>, 'perform' | 'survey'> {
    return this.thread
  }

  get search(): Pick<BirpcReturn<IndexThread>, 'lines' | 'requirements'> {
    return this.thread
  }

  /** The list as it is known. The first call starts keeping it current. */
  snapshot(): Promise<SpecListPatch> {
    const snapshot = this.thread.snapshot()
    if (!this.stopListening) void this.follow()
    return snapshot
  }

  async dispose(): Promise<void> {
    this.disposed = true
    clearTimeout(this.preparation)
    this.stopListening?.()
    if (!this.thread.$closed) await this.thread.close()
    await this.running.worker.terminate()
  }

  private start() {
    const { workspace } = this
    const { root, events } = workspace
    const workerData: IndexOptions = { root, cachePath: userPath('cache', sha256(root).slice(0, 16)) }
    const worker = new Worker(join(appRoot, 'out/main/index-worker.js'), { workerData })
    const thread = createBirpc<IndexThread, IndexListener>(
      {
        changed: (patch) => events.emit('specs.changed', patch),
        surveyed: (layout) => {
          if (!this.disposed) watcherOf(workspace).follow(layout)
        },
      },
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => worker.on('message', receive),
        timeout: -1,
      },
    )
    worker.on('error', (error: Error) => {
      log(error)
      thread.$close(error)
    })
    worker.on('exit', () => this.restart())
    return { worker, thread }
  }

  /** A thread that died is replaced, since all that it knew is in the files. */
  private restart(): void {
    if (!this.thread.$closed) this.thread.$close()
    if (this.disposed || ++this.restarts > RESTART_LIMIT) return
    this.running = this.start()
    if (this.stopListening) void this.refresh(null)
  }

  private async follow(): Promise<void> {
    this.stopListening = this.workspace.events.on('files.changed', (paths) => void this.refresh(paths))
    // The scan tells the watcher what to leave out. Once that has started, it asks for what was missed.
    await this.refresh(null)
    if (this.disposed) return
    // A failure here comes again, to be told, when someone searches.
    this.preparation = setTimeout(
      () => void this.thread.prepareSearch().catch(() => undefined),
      SEARCH_DELAY_MS,
    )
  }

  private async refresh(paths: string[] | null): Promise<void> {
    if (this.disposed) return
    await this.thread.refresh(paths).catch((error: unknown) => {
      if (this.disposed) return
      this.workspace.events.emit(
        'workspace.problem',
        `The list of specs could not be updated: ${messageOf(error)}`,
      )
    })
  }
}

export const indexOf = perWorkspace((workspace) => new SpecIndex(workspace))
