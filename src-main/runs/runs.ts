import { randomUUID } from 'node:crypto'
import { isWithin, relativeTo } from '@core/paths'
import { messageOf, Refusal } from '@core/refusal'
import { accessOf } from '@core/runs/access'
import { advanceRun, endsTurn, isLive, type Run } from '@core/runs/run'
import { runHeadless } from '../agents/headless'
import { followProgramStatus } from '../agents/program-status'
import type { Report } from '../agents/providers/provider'
import { readSettings } from '../workspace/settings'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import { chooseAgent, launchOf } from './agent'
import { guardTurn } from './guards'
import type { Turn } from './turn'

/** A first-run dialog gives no signal, so a CLI that stays silent this long is probably showing one. */
const SILENCE_MS = 8000

/** The work that agents are doing, or have done, in a workspace. */
class Runs {
  private readonly byId = new Map<string, Run>()
  private readonly starting = new Set<Turn>()
  readonly dispose: () => void

  constructor(private readonly workspace: Workspace) {
    this.dispose = workspace.events.on('terminal.closed', ({ id }) => {
      void this.finished(id).then(
        () => this.byId.delete(id),
        () => undefined,
      )
    })
  }

  list(): Run[] {
    return [...this.byId.values()]
  }

  /** Starts an agent: in a terminal where there is a window, and otherwise headless. */
  async startTurn(turn: Turn): Promise<Run> {
    const inTheWay = (spec?: string | null, worker?: boolean) =>
      turn.spec !== undefined && spec === turn.spec.path && !(worker && turn.worker)
    if (
      [...this.starting].some(({ spec, worker }) => inTheWay(spec?.path, worker)) ||
      this.list().some((run) => isLive(run) && inTheWay(run.spec, run.worker))
    ) {
      throw new Refusal('busy', 'A step of this spec is running. Wait for it, or stop it in its terminal.')
    }
    this.starting.add(turn)
    try {
      return await this.launch(turn)
    } finally {
      this.starting.delete(turn)
    }
  }

  /** The run once it is over. Only the state `done` means that it delivered. */
  async finished(id: string): Promise<Run> {
    const run = this.byId.get(id)
    if (!run) throw new Refusal('not-found', 'There is no such run.')
    if (run.endedAt) return run
    return new Promise((resolve) => {
      const stop = this.workspace.events.on('run.changed', (changed) => {
        if (changed.id !== id || !changed.endedAt) return
        stop()
        resolve(changed)
      })
    })
  }

  private async launch(turn: Turn): Promise<Run> {
    const { workspace } = this
    const { spec, grants = [] } = turn
    const agent = await chooseAgent(workspace, turn)
    const { provider, program } = agent
    const afterTurn = await guardTurn(workspace, turn)
    const project = spec?.project ?? ''
    const launch = await launchOf(agent, {
      prompt: typeof turn.prompt === 'string' ? turn.prompt : turn.prompt(provider),
      access: accessOf({
        permissionMode: readSettings(workspace).settings.permissionMode,
        grants,
        writable: (turn.writable ?? (spec ? [spec.path] : []))
          .filter((path) => isWithin(project, path))
          .map((path) => relativeTo(project, path)),
        checks: () => [],
      }),
      cwd: turn.cwd ?? workspace.files.resolve(project),
      env: {
        SPECDESK_STEP: turn.step,
        ...(spec && { SPECDESK_SPEC: spec.path, SPECIFY_FEATURE_DIRECTORY: relativeTo(project, spec.path) }),
      },
    })
    const terminals = workspace.options.hasWindow && !turn.headless && (await import('../agents/terminals'))
    await turn.onStart?.()

    const id = randomUUID()
    let handled = Promise.resolve()
    // In order, because a finish waits for the record to be written.
    const receive = (report: Report) => {
      clearTimeout(silence)
      handled = handled.then(() => this.advance(id, report, turn, afterTurn))
    }
    let silence: NodeJS.Timeout | undefined
    if (terminals) {
      const { args } = provider.interactive(launch)
      const terminal = terminals.terminalsOf(workspace).open(id, { ...launch, program, args })
      silence = setTimeout(
        () => receive({ signal: { state: 'blocked', message: 'see its terminal' } }),
        SILENCE_MS,
      )
      followProgramStatus(terminal, (signal) => receive({ signal }))
      void terminal.exited.then(() => receive({ signal: { state: 'exited' } }))
    } else {
      const { ended, stop } = runHeadless(provider, program, launch, provider.headless(launch))
      workspace.own({ dispose: stop })
      void ended.then(({ signal, transcript }) => receive({ signal, ...transcript }))
    }
    const run: Run = {
      id,
      spec: spec?.path ?? null,
      step: turn.step,
      label: turn.label,
      worker: turn.worker ?? false,
      providerId: provider.id,
      provider: provider.name,
      model: agent.model ?? null,
      effort: agent.effort ?? null,
      grants,
      state: terminals ? 'starting' : 'working',
      reason: null,
      missingGrant: null,
      notes: [],
      hasTerminal: Boolean(terminals),
      conversation: launch.conversation,
      usage: null,
      startedAt: Date.now(),
      endedAt: null,
    }
    this.publish(run)
    return run
  }

  private async advance(id: string, report: Report, turn: Turn, afterTurn: () => Promise<string[]>) {
    const run = this.byId.get(id)
    const { signal, usage } = report
    if (!run || !signal || !isLive(run)) return
    try {
      const notes = [...run.notes, ...(endsTurn(signal) ? await afterTurn() : [])]
      const known = { ...run, notes, usage: usage ?? run.usage }
      const next = advanceRun(known, signal, () => turn.missingOutput?.() ?? null, Date.now())
      if (next.endedAt) await turn.onEnd?.(next)
      this.publish(next)
    } catch (error) {
      const reason = `The step could not be recorded. ${messageOf(error)}`
      const endedAt = signal.last || signal.state === 'exited' ? Date.now() : null
      this.publish({ ...run, state: 'needs-you', reason, endedAt })
    }
  }

  private publish(run: Run): void {
    this.byId.set(run.id, run)
    this.workspace.events.emit('run.changed', run)
  }
}

export const runsOf = perWorkspace((workspace) => new Runs(workspace))
