import { existsSync, lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import parcel, { type AsyncSubscription, type Event, type Options } from '@parcel/watcher'
import { isWithin } from '@core/paths'
import { messageOf } from '@core/refusal'
import { orElse } from '../system/errors'
import type { Survey } from './discovery'
import { perWorkspace, type Workspace } from './workspace'

export type Layout = Pick<Survey, 'ignored' | 'links'>

/** One plain pattern, because the library tries it on every file, and globs took two thirds of that time. */
const NEVER_WATCHED = /(?:^|[\\/])(?:node_modules(?:[\\/]|$)|\.git[\\/][^\\/]+[\\/])/
/** The library would read such a folder's name as a pattern, and leave out more than the folder. */
const GLOB_SIGN = /[*?!{}()[\]]/
const OPTIONS: Options = {
  // Named, because the library would otherwise look for Watchman first.
  backend: process.platform === 'darwin' ? 'fs-events' : process.platform === 'win32' ? 'windows' : 'inotify',
}
/** Long enough for a checkout or a `mkdir -p` to finish, so that one new subscription covers it. */
const SETTLE_MS = 150
/** With more new folders than this, the system may have dropped the events of others. */
const NEW_FOLDER_LIMIT = 20
/** While nothing can be watched, the folder is read again and the watch is tried again this often. */
const POLL_MS = 2000
/** Linux reports that it is out of watches as a full disk, and out of watchers as too many files. */
const AT_LIMIT = /No space left|Too many open files/i

/** Turns the system's file events into `files.changed`. */
class Watcher {
  private subscription: Promise<AsyncSubscription | undefined> | undefined
  private layout: Layout = { ignored: [], links: [] }
  private renewal: NodeJS.Timeout | undefined
  private newFolders = new Set<string>()
  private settling: NodeJS.Timeout | undefined
  private disposed = false

  constructor(private readonly workspace: Workspace) {}

  /** Watches all but the ignored folders, and tells of a linked spec's changes under the link's name too. */
  follow(layout: Layout): void {
    const isSame = String(layout.ignored) === String(this.layout.ignored)
    this.layout = layout
    if (!this.subscription) this.renew()
    else if (!isSame) this.renewSoon()
  }

  async dispose(): Promise<void> {
    this.disposed = true
    clearTimeout(this.renewal)
    clearTimeout(this.settling)
    await this.unsubscribe()
  }

  private async subscribe(): Promise<AsyncSubscription | undefined> {
    const { root } = this.workspace
    try {
      const subscription = await parcel.subscribe(
        root,
        (error, changes) => (error ? this.renewSoon() : this.report(changes)),
        {
          ...OPTIONS,
          ignore: [NEVER_WATCHED, ...this.layout.ignored.filter((path) => !GLOB_SIGN.test(path))],
        },
      )
      this.workspace.watchProblem = undefined
      return subscription
    } catch (error) {
      const problem = problemOf(this.workspace, messageOf(error))
      if (problem !== this.workspace.watchProblem) this.workspace.events.emit('workspace.problem', problem)
      this.workspace.watchProblem = problem
      this.renewSoon(POLL_MS)
      return undefined
    }
  }

  private async unsubscribe(): Promise<void> {
    // It fails when the folder is gone, which has ended the watch already.
    await (await this.subscription)?.unsubscribe().catch(() => undefined)
  }

  private report(changes: Event[]): void {
    const { files, events } = this.workspace
    const paths = changes.flatMap(({ path }) => files.relative(path) ?? [])
    const linked = this.layout.links.flatMap(({ path: link, target }) =>
      paths.filter((path) => isWithin(target, path)).map((path) => link + path.slice(target.length)),
    )
    // A switch of branch can bring more events than the system keeps, and it drops the rest without a word.
    events.emit('files.changed', paths.includes('.git/HEAD') ? null : [...paths, ...linked])
    // A watch ends with its folder.
    if (changes.some(({ type, path }) => type === 'delete' && path === files.root)) this.renewSoon()
    if (process.platform !== 'linux' || this.disposed) return
    for (const { path } of changes.filter(isNewFolder)) {
      this.newFolders.add(path)
      clearTimeout(this.settling)
      this.settling = setTimeout(() => this.coverNewFolders(), SETTLE_MS)
    }
  }

  /**
   * On Linux, a new folder is watched a moment after it appears. A file from before then only has to be read, but a
   * folder stays unwatched until we subscribe again, which takes a second in a large repository and sees nothing meanwhile.
   */
  private coverNewFolders(): void {
    const seen = this.newFolders
    this.newFolders = new Set()
    const hidesFolder = (folder: string) =>
      orElse(() => readdirSync(folder, { withFileTypes: true }), []).some(
        (entry) => entry.isDirectory() && !seen.has(join(folder, entry.name)),
      )
    if (seen.size > NEW_FOLDER_LIMIT || [...seen].some(hidesFolder)) this.renewSoon(0)
    else this.workspace.events.emit('files.changed', null)
  }

  private renewSoon(wait = SETTLE_MS): void {
    if (this.disposed) return
    clearTimeout(this.renewal)
    this.renewal = setTimeout(() => this.renew(), wait)
  }

  private renew(): void {
    this.subscription = this.unsubscribe().then(() => this.subscribe())
    void this.subscription.then(() => this.workspace.events.emit('files.changed', null))
  }
}

function problemOf({ root, name }: Workspace, cause: string): string {
  if (!existsSync(root))
    return `The folder ${name} was moved or deleted. What you typed is kept, and shows again once it is back at ${root}.`
  return AT_LIMIT.test(cause)
    ? 'This system can watch no more folders, so changes take a few seconds to show. Close other programs that watch files, or raise fs.inotify.max_user_watches and max_user_instances.'
    : `This folder cannot be watched (${cause}), so changes take a few seconds to show.`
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
