import { app, dialog, Notification, type BrowserWindow } from 'electron'
import type { Pipeline } from '@core/pipelines/pipeline'
import { alertFor, pipelineAlertFor, runTitle } from '@core/runs/alerts'
import { isLive, type Run } from '@core/runs/run'
import { plural } from '@core/words'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'

interface Host {
  browser: BrowserWindow
  /** The path of the spec that the window shows. */
  subject(): string | undefined
  showRun(id: string): void
}

/** One for each open folder. The badge on the app's icon is their sum. */
const everyFolder = new Set<RunAlerts>()

/** Tells a person who is looking elsewhere that one of a folder's runs has finished, failed or needs them. */
export class RunAlerts {
  private readonly runs = new Map<string, Run>()
  /** By run. A notification that is not held on to can be collected, and then a click on it does nothing. */
  private readonly shown = new Map<string, Notification>()
  /** Runs that ended while the window was in the background. */
  private readonly unseen = new Set<string>()

  constructor(
    private readonly workspace: Workspace,
    private readonly host: Host,
  ) {
    everyFolder.add(this)
    workspace.events.on('run.changed', (run) => this.follow(run))
    workspace.events.on('pipeline.changed', (pipeline) => this.followPipeline(pipeline))
    workspace.events.on('terminal.closed', ({ id }) => this.forget(id))
    host.browser.on('focus', () => {
      this.unseen.clear()
      RunAlerts.updateBadge()
    })
    host.browser.on('closed', () => {
      everyFolder.delete(this)
      for (const id of this.runs.keys()) this.forget(id)
    })
  }

  get liveRuns(): Run[] {
    return [...this.runs.values()].filter(isLive)
  }

  private get isOn(): boolean {
    return readSettings(this.workspace).settings['notifications.stepComplete']
  }

  private follow(run: Run): void {
    if (!everyFolder.has(this)) return
    const before = this.runs.get(run.id)
    this.runs.set(run.id, run)
    if (before?.state === run.state && before.reason === run.reason) return
    this.withdraw(run.id)
    const alert = alertFor(run)
    const focused = this.host.browser.isFocused()
    // A run that ends with the window in front was stopped by hand, or shows there at once.
    const isInView = focused && (run.state === 'interrupted' || !run.spec || this.host.subject() === run.spec)
    if (alert && !focused && !isLive(run)) this.unseen.add(run.id)
    if (alert && !isInView && this.isOn) this.notify(run.id, alert)
    RunAlerts.updateBadge()
  }

  /** With no agent behind it, the person has only just asked, and sees the answer. */
  private followPipeline(pipeline: Pipeline): void {
    const { spec, run } = pipeline
    const alert = pipelineAlertFor(pipeline)
    if (!alert || !run || !everyFolder.has(this) || !this.isOn) return
    if (this.host.browser.isFocused() && this.host.subject() === spec) return
    this.withdraw(run.id)
    this.notify(run.id, alert)
  }

  private notify(id: string, alert: { title: string; body: string }): void {
    const notification = new Notification(alert).on('click', () => this.host.showRun(id))
    this.shown.set(id, notification)
    notification.show()
  }

  private withdraw(id: string): void {
    this.shown.get(id)?.close()
    this.shown.delete(id)
    this.unseen.delete(id)
  }

  private forget(id: string): void {
    this.runs.delete(id)
    this.withdraw(id)
    RunAlerts.updateBadge()
  }

  private static updateBadge(): void {
    const counts = [...everyFolder]
      .filter(({ isOn }) => isOn)
      .map(
        ({ liveRuns, unseen }) => liveRuns.filter(({ state }) => state === 'needs-you').length + unseen.size,
      )
    app.setBadgeCount(counts.reduce((sum, count) => sum + count, 0))
  }
}

/** Whether the person agrees to end these runs. The system asks, so that it works when a page has hung. */
export async function confirmStopping(
  runs: Run[],
  verb: 'Quit' | 'Close',
  parent: BrowserWindow,
): Promise<boolean> {
  const { response } = await dialog.showMessageBox(parent, {
    type: 'question',
    message: `${verb} and stop ${plural(runs.length, 'run')}?`,
    detail: `${runs.map((run) => `${runTitle(run)} (${run.provider})`).join('\n')}\n\nWhat the agents have written so far stays.`,
    buttons: ['Keep Working', `Stop and ${verb}`],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}
