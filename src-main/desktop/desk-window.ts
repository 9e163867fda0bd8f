import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { BrowserWindow, dialog, nativeTheme } from 'electron'
import type { WindowEvents } from '@core/events'
import type { Place } from '@core/place'
import type { Run } from '@core/runs/run'
import { appRoot } from '../system/locations'
import { log } from '../system/log'
import { countUsage } from '../workspace/usage-counts'
import type { Workspace } from '../workspace/workspace'
import { desktopState, lastFolder, placeIn, rememberFolder } from './desktop-state'
import { APP_ORIGIN, SCHEME } from './origin'
import { confirmStopping, RunAlerts } from './run-alerts'

const CRASH_LOOP_MS = 10_000

/** One window, showing the first screen until it is given its one folder. */
export class DeskWindow {
  readonly browser: BrowserWindow
  /** Where its folder's images are served. It cannot be guessed, so no other window's documents can name it. */
  readonly filesOrigin = `${SCHEME}://folder-${randomUUID()}`
  workspace: Workspace | undefined
  place: Place | undefined
  /** A document that was asked for before the page could be told. */
  requestedDocument: string | undefined
  /** The person has agreed to stop its runs. */
  mayClose = false
  /** What the page should say once it has started. */
  notice: string | undefined
  private crashedAt = 0
  private alerts: RunAlerts | undefined

  constructor() {
    const { maximized, ...size } = desktopState.read().window
    this.browser = new BrowserWindow({
      ...size,
      minWidth: 720,
      minHeight: 480,
      title: 'Specdesk',
      autoHideMenuBar: true,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181b' : '#ffffff',
      webPreferences: {
        preload: join(appRoot, 'out/preload/preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    if (maximized) this.browser.maximize()
    this.browser.on('close', (event) => {
      this.remember()
      if (this.mayClose || this.liveRuns.length === 0) return
      event.preventDefault()
      void this.askToClose()
    })
    // Later, because loading a page from inside this event brings down the whole app.
    this.browser.webContents.on('render-process-gone', (_event, { reason }) =>
      setTimeout(() => this.recover(reason)),
    )
    // A watcher can miss events, and coming back to the window is when that would show.
    this.browser.on('focus', () => this.workspace?.events.emit('files.changed', null))
  }

  /** Loads the page, on a folder or on the first screen. */
  load(workspace?: Workspace): void {
    this.workspace = workspace
    if (workspace) {
      this.place = placeIn(workspace.root)
      workspace.events.onAny((name, payload) => this.send(name, payload as never))
      countUsage(workspace)
      workspace.events.on('workspace.problem', log)
      this.alerts = new RunAlerts(workspace, {
        browser: this.browser,
        subject: () => this.place?.subject,
        showRun: (id) => {
          this.raise()
          this.send('window.run', id)
        },
      })
    }
    void this.browser.loadURL(`${APP_ORIGIN}/index.html`).catch(() => undefined)
    // Writing waits for the disk, which the usual launch, of the last folder, is spared.
    if (workspace && workspace.root !== lastFolder()) rememberFolder(workspace.root)
  }

  get liveRuns(): Run[] {
    return this.alerts?.liveRuns ?? []
  }

  showDocument(path: string): void {
    if (this.browser.webContents.isLoading()) this.requestedDocument = path
    else this.send('window.show', path)
  }

  send<Name extends keyof WindowEvents>(name: Name, payload: WindowEvents[Name]): void {
    if (!this.browser.isDestroyed()) this.browser.webContents.send('event', name, payload)
  }

  raise(): void {
    if (this.browser.isMinimized()) this.browser.restore()
    this.browser.focus()
  }

  /** Runs and drafts live outside the page, so loading it again loses nothing. */
  private recover(reason: string): void {
    log(`The page ended: ${reason}`)
    // A page that dies as it loads would otherwise be loaded for ever.
    const diedAgain = Date.now() - this.crashedAt < CRASH_LOOP_MS
    this.crashedAt = Date.now()
    if (reason === 'clean-exit' || this.browser.isDestroyed()) return
    this.notice = 'The window crashed and was loaded again. Your files and runs were not affected.'
    if (!diedAgain) return this.browser.webContents.reload()
    this.place = undefined
    void dialog.showMessageBox(this.browser, {
      type: 'error',
      message: 'This window keeps crashing. View > Reload tries again, starting from Home.',
    })
  }

  private async askToClose(): Promise<void> {
    this.mayClose = await confirmStopping(this.liveRuns, 'Close', this.browser)
    if (this.mayClose) this.browser.close()
  }

  private remember(): void {
    const { width, height } = this.browser.getNormalBounds()
    desktopState.update((state) => ({
      ...state,
      window: { width, height, maximized: this.browser.isMaximized() },
    }))
    if (this.workspace) rememberFolder(this.workspace.root, this.place)
  }
}
