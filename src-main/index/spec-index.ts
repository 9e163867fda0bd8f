import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { messageOf, Refusal } from '@core/refusal'
import type { SortKey } from '@core/specs/arrange'
import type { SpecListOpening } from '@core/specs/spec'
import { appRoot } from '../system/locations'
import { log } from '../system/log'
import type { Layout } from '../workspace/watcher'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import type { IndexListener, IndexOptions, IndexThread } from './protocol'

/** Indexing the text waits this long after the list is whole, so that it does not slow the window's start. */
const SEARCH_DELAY_MS = 1500

/** One that dies every time would otherwise be started for ever. */
const RESTART_LIMIT = 3

/** A scan makes much short-lived garbage, for which V8 would set aside 32 MB and keep it. */
const HEAP = { maxYoungGenerationSizeMb: 6 }

type Thread = BirpcReturn<IndexThread, IndexListener>

/** A workspace's cached list of specs and its search, on a thread of their own. */
class SpecIndex {
  private running: { worker: Worker; thread: Thread }
  private restarts = 0
  private layout: Layout | undefined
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

  get search(): Pick<BirpcReturn<IndexThread>, 'prepareSearch' | 'lines' | 'requirements'> {
    return this.thread
  }

  /** Gets ready for `opening` while a window starts. A failure here comes again, to be told, when the page asks. */
  prepare(): void {
    this.thread.prepareList().catch(() => undefined)
  }

  opening(sort: SortKey): Promise<SpecListOpening> {
    return this.thread.opening(sort)
  }

  /** Sends what the opening left out. The first call starts keeping the list current. */
  async follow(): Promise<void> {
    const following = this.thread.follow()
    if (!this.stopListening) void this.keepCurrent()
    await following
  }

  async dispose(): Promise<void> {
    this.disposed = true
    clearTimeout(this.preparation)
    this.stopListening?.()
    if (!this.thread.$closed) await this.thread.close()
    await this.running.worker.terminate()
  }

  private start() {
    const { root, events } = this.workspace
    const workerData: IndexOptions = { root }
    const worker = new Worker(join(appRoot, 'out/main/index-worker.cjs'), {
      workerData,
      resourceLimits: HEAP,
    })
    const thread = createBirpc<IndexThread, IndexListener>(
      {
        changed: (patch) => events.emit('specs.changed', patch),
        surveyed: (layout) => void this.watch(layout),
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
    if (!this.stopListening) return
    void this.thread.follow.asEvent()
    void this.refresh(null)
  }

  /** Watching waits until the page follows, so that it does not slow the window's start. */
  private async watch(layout = this.layout): Promise<void> {
    this.layout = layout
    if (!layout || !this.stopListening) return
    const { watcherOf } = await import('../workspace/watcher')
    if (!this.disposed) watcherOf(this.workspace).follow(layout)
  }

  private async keepCurrent(): Promise<void> {
    this.stopListening = this.workspace.events.on('files.changed', (paths) => void this.refresh(paths))
    // The scan tells the watcher what to leave out. Once that has started, it asks for what was missed.
    await Promise.all([this.watch(), this.refresh(null)])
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
