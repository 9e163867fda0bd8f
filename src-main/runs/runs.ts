import { randomUUID } from 'node:crypto'
import { relativeTo } from '@core/paths'
import { isClosed, type Stage } from '@core/record/status'
import { finishStep, startStep, type Stamp } from '@core/record/transitions'
import { messageOf, Refusal } from '@core/refusal'
import { missingOutput, type SpecSnapshot } from '@core/runs/output'
import { advanceRun, isLive, type AgentSignal, type Run } from '@core/runs/run'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { findProgram, terminalEnvironment } from '../agents/environment'
import { followProgramStatus } from '../agents/program-status'
import { claude } from '../agents/providers/claude'
import type { Provider } from '../agents/providers/provider'
import { terminalsOf } from '../agents/terminals'
import { updateRecord } from '../workspace/record-writer'
import { readSettings } from '../workspace/settings'
import { specNamed } from '../workspace/specs'
import { requireTrust } from '../workspace/trust'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import { stepPrompt } from './step-prompt'

/** A first-run dialog gives no signal, so a CLI that stays silent this long is probably showing one. */
const SILENCE_MS = 8000

const stamp = (): Stamp => ({ by: 'extension', at: new Date().toISOString() })

const snapshotOf = (folder: SpecFolder): SpecSnapshot => ({ spec: describeSpec(folder), files: folder.files })

/** The steps that agents are running, or have run, in a workspace's terminals. */
class Runs {
  private readonly byId = new Map<string, Run>()
  private readonly starting = new Set<string>()
  readonly dispose: () => void

  constructor(private readonly workspace: Workspace) {
    this.dispose = workspace.events.on('terminal.closed', ({ id }) => this.byId.delete(id))
  }

  list(): Run[] {
    return [...this.byId.values()]
  }

  /** The AI CLI that a step would use now. It refuses when no step could start. */
  async prepare(): Promise<{ provider: Provider; program: string }> {
    requireTrust(this.workspace)
    const program = await findProgram(claude.program)
    if (program) return { provider: claude, program }
    const wayOut = `Install it with \`${claude.installCommand}\`, then try again.`
    throw new Refusal('missing-program', `${claude.name} is not installed, or is not on your PATH. ${wayOut}`)
  }

  async start(folder: SpecFolder, step: Stage): Promise<Run> {
    const { path } = folder
    if (this.starting.has(path) || this.list().some((run) => run.spec === path && isLive(run))) {
      throw new Refusal('busy', 'A step of this spec is running. Wait for it, or stop it in its terminal.')
    }
    this.starting.add(path)
    try {
      return await this.launch(folder, step)
    } finally {
      this.starting.delete(path)
    }
  }

  private async launch(folder: SpecFolder, step: Stage): Promise<Run> {
    const { workspace } = this
    const { provider, program } = await this.prepare()
    const before = snapshotOf(folder)
    if (isClosed(before.spec.status)) throw new Refusal('not-allowed', `This spec is ${before.spec.status}.`)

    const specFolder = relativeTo(folder.project, folder.path)
    const prompt = stepPrompt(workspace, provider, folder, step)
    const args = provider.argumentsFor({
      prompt,
      specFolder,
      permissionMode: readSettings(workspace).settings.permissionMode,
    })
    const env = {
      ...(await terminalEnvironment()),
      SPECDESK_SPEC: folder.path,
      SPECDESK_STEP: step,
      SPECIFY_FEATURE_DIRECTORY: specFolder,
    }
    await updateRecord(workspace, folder, (record) => startStep(record, step, stamp()))

    const id = randomUUID()
    const terminal = terminalsOf(workspace).open(id, {
      program,
      args,
      env,
      cwd: workspace.files.resolve(folder.project),
    })
    const run: Run = {
      id,
      spec: folder.path,
      step,
      provider: provider.name,
      state: 'starting',
      reason: null,
      startedAt: Date.now(),
    }
    this.publish(run)

    // In order, because a finish waits for the record to be written.
    let handled = Promise.resolve()
    const silence = setTimeout(() => receive({ state: 'blocked', message: 'see its terminal' }), SILENCE_MS)
    const receive = (signal: AgentSignal) => {
      clearTimeout(silence)
      handled = handled.then(() => this.advance(id, signal, before))
    }
    followProgramStatus(terminal, receive)
    void terminal.exited.then(() => receive({ state: 'exited' }))
    return run
  }

  private async advance(id: string, signal: AgentSignal, before: SpecSnapshot): Promise<void> {
    const run = this.byId.get(id)
    if (!run) return
    try {
      const folder = () => specNamed(this.workspace, run.spec)
      const next = advanceRun(run, signal, () => missingOutput(run.step, before, snapshotOf(folder())))
      if (next === run) return
      if (next.state === 'done')
        await updateRecord(this.workspace, folder(), (record) => finishStep(record, run.step, stamp()))
      if (this.byId.has(id)) this.publish(next)
    } catch (error) {
      this.publish({
        ...run,
        state: 'needs-you',
        reason: `The step could not be recorded. ${messageOf(error)}`,
      })
    }
  }

  private publish(run: Run): void {
    this.byId.set(run.id, run)
    this.workspace.events.emit('run.changed', run)
  }
}

export const runsOf = perWorkspace((workspace) => new Runs(workspace))
