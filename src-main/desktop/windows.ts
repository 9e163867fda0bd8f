import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dialog } from 'electron'
import { isWithin } from '@core/paths'
import { messageOf } from '@core/refusal'
import { FORMATS } from '@core/workflows/formats'
import { indexOf } from '../index/spec-index'
import { unlessMissing } from '../system/errors'
import { Workspace } from '../workspace/workspace'
import { DeskWindow } from './desk-window'
import { lastFolder } from './desktop-state'
import { confirmStopping } from './run-alerts'

/** The open windows: one for each folder. */
export class Windows {
  readonly all = new Set<DeskWindow>()
  private readonly closing = new Set<Promise<void>>()
  private prepared: Workspace | undefined

  find(matches: (window: DeskWindow) => boolean): DeskWindow | undefined {
    return [...this.all].find(matches)
  }

  /** Starts the index of the first launch's folder, on the core that is idle while Chromium starts. */
  prepare(path = lastFolder()): void {
    try {
      this.prepared = path ? workspaceOf(path).workspace : undefined
      if (this.prepared) indexOf(this.prepared).prepare()
    } catch {
      // The launch itself meets the same error, and has a window to tell of it.
    }
  }

  /** Answers a launch. With no path, the last folder comes back, or else the first screen shows. */
  launch(path?: string): void {
    const [existing] = this.all
    if (existing && !path) return existing.raise()
    const target = path ?? lastFolder()
    try {
      if (target) this.open(target)
      else this.welcome()
    } catch (error) {
      if (!existing) this.welcome()
      void dialog.showMessageBox({ type: 'error', message: messageOf(error) })
    }
  }

  /** Shows a folder, or a document in the folder that it belongs to. */
  open(path: string, folder?: string): void {
    const { workspace, document } = workspaceOf(path, folder)
    let window = this.find((one) => one.workspace?.root === workspace.root)
    if (window) window.raise()
    else {
      window = this.find((one) => !one.workspace) ?? this.create()
      window.load(this.preparedAs(workspace))
    }
    if (document) window.showDocument(workspace.files.relative(document) ?? '')
  }

  welcome(): void {
    this.create().load()
  }

  /** Asks once for all windows whether their runs may be stopped. Null when there is nothing to ask. */
  askToQuit(): Promise<boolean> | null {
    const busy = [...this.all].filter(({ mayClose, liveRuns }) => !mayClose && liveRuns.length > 0)
    if (!busy[0]) return null
    const runs = busy.flatMap(({ liveRuns }) => liveRuns)
    return confirmStopping(runs, 'Quit', busy[0].browser).then((agreed) => {
      for (const window of busy) window.mayClose = agreed
      return agreed
    })
  }

  /** Waits for the workspaces of the closed windows to end what they started. */
  async dispose(): Promise<void> {
    await Promise.all(this.closing)
  }

  /** The prepared workspace if it is this folder's. On macOS, Finder may have asked for another meanwhile. */
  private preparedAs(workspace: Workspace): Workspace {
    const { prepared } = this
    this.prepared = undefined
    if (prepared?.root === workspace.root) return prepared
    if (prepared) this.closing.add(prepared.dispose())
    indexOf(workspace).prepare()
    return workspace
  }

  private create(): DeskWindow {
    const window = new DeskWindow()
    this.all.add(window)
    window.browser.on('closed', () => {
      this.all.delete(window)
      if (window.workspace) this.closing.add(window.workspace.dispose())
    })
    return window
  }
}

function workspaceOf(path: string, folder?: string) {
  const document = unlessMissing(() => statSync(path))?.isFile() ? realpathSync.native(path) : undefined
  const root = folder ?? (document ? folderHolding(document) : path)
  return { workspace: new Workspace(root, { hasWindow: true }), document }
}

/** The nearest folder above a document that is a repository, or that keeps the document among its specs. */
function folderHolding(document: string): string {
  const containers = FORMATS.flatMap((format) => format.containers)
  let project: string | undefined
  for (let folder = dirname(document); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    const path = new Workspace(folder).files.relative(document) ?? ''
    if (containers.some((container) => isWithin(container, path))) project = folder
  }
  return project ?? dirname(document)
}
