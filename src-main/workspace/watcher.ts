import { lstatSync } from 'node:fs'
import parcel, { type AsyncSubscription, type Event, type Options } from '@parcel/watcher'
import { messageOf } from '@core/refusal'
import { perWorkspace, type Workspace } from './workspace'

const OPTIONS: Options = {
  ignore: ['**/node_modules/**', '**/.git/*/**'],
  // Named, because the library would otherwise look for Watchman first.
  backend: process.platform === 'darwin' ? 'fs-events' : process.platform === 'win32' ? 'windows' : 'inotify',
}
/** Long enough for a checkout or a `mkdir -p` to finish, so that one new subscription covers it. */
const SETTLE_MS = 150

/** Turns the system's file events into `files.changed`. */
class Watcher {
  private subscription: Promise<AsyncSubscription | undefined>
  private renewal: NodeJS.Timeout | undefined
  private disposed = false

  constructor(private readonly workspace: Workspace) {
    this.subscription = this.subscribe()
  }

  /** Settles once changes are being seen. */
  async started(): Promise<void> {
    await this.subscription
  }

  async dispose(): Promise<void> {
    this.disposed = true
    clearTimeout(this.renewal)
    await this.unsubscribe()
  }

  private async subscribe(): Promise<AsyncSubscription | undefined> {
    const { root, events } = this.workspace
    try {
      return await parcel.subscribe(
        root,
        (error, changes) => (error ? this.renewSoon() : this.report(changes)),
        OPTIONS,
      )
    } catch (error) {
      const problem = `Changes to this folder cannot be watched (${messageOf(error)}). They show when you return to the window.`
      events.emit('workspace.problem', problem)
      return undefined
    }
  }

  private async unsubscribe(): Promise<void> {
    // It fails when the folder is gone, which has ended the watch already.
    await (await this.subscription)?.unsubscribe().catch(() => undefined)
  }

  private report(changes: Event[]): void {
    const { files, events } = this.workspace
    events.emit(
      'files.changed',
      changes.flatMap(({ path }) => files.relative(path) ?? []),
    )
    // On Linux, what is inside a folder that appeared quickly can stay unwatched until we subscribe again.
    if (process.platform === 'linux' && changes.some(isNewFolder)) this.renewSoon()
  }

  private renewSoon(): void {
    if (this.disposed) return
    clearTimeout(this.renewal)
    this.renewal = setTimeout(() => {
      this.subscription = this.unsubscribe().then(() => this.subscribe())
      void this.subscription.then(() => this.workspace.events.emit('files.changed', null))
    }, SETTLE_MS)
  }
}

function isNewFolder({ type, path }: Event): boolean {
  try {
    return type !== 'delete' && lstatSync(path).isDirectory()
  } catch {
    // Gone again, or not ours to read.
    return false
  }
}

export const watcherOf = perWorkspace((workspace) => new Watcher(workspace))
