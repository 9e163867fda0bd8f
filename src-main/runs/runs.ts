import { randomUUID } from 'node:crypto'
import { touches } from '@core/paths'
import { messageOf, outcomeOf, Refusal } from '@core/refusal'
import { isLive, refusalBy, type Run } from '@core/runs/run'
import { handOff } from '../agents/hand-off'
import { runHeadless } from '../agents/headless'
import type { Order } from '../agents/launch'
import type { PlainCli, SignallingCli } from '../agents/providers/provider'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import { chooseAgent, needsWindow, type Agent } from './agent'
import { requireSandbox } from './autopilot'
import { guardTurn } from './guards'
import { LiveRun } from './live-run'
import { orderFor } from './order'
import { checksOf } from './project-checks'
import { RunLog } from './run-log'
import type { Turn } from './turn'

/** Of the finished runs, so many keep their CLI, for a follow-up, and so many their output. */
const KEPT = { programs: 2, terminals: 8 }

interface Entry {
  live: LiveRun
  turn: Turn
  stop?: () => Promise<void>
  closeTerminal?: () => Promise<void>
}

/** The work that agents are doing, or have done, in a workspace. */
class Runs {
  private readonly byId = new Map<string, Entry>()
  private readonly starting = new Set<Turn>()
  private readonly log: RunLog
  private readonly earlier: Run[]

  constructor(private readonly workspace: Workspace) {
    this.log = new RunLog(workspace)
    this.earlier = this.log.leftUnfinished()
    workspace.events.on('terminal.closed', ({ id }) =>
      this.byId.get(id)?.live.change(() => ({ hasTerminal: false })),
    )
  }

  list(): Run[] {
    return [...this.earlier, ...[...this.byId.values()].map(({ live }) => live.run)]
  }

  get(id: string): Run {
    const run = this.list().find((one) => one.id === id)
    if (!run) throw new Refusal('not-found', 'There is no such run.')
    return run
  }

  /** An agent is at work on the spec, in this process or in another. */
  isBusy(spec: string): boolean {
    return this.list().some((run) => run.spec === spec && isLive(run)) || this.log.isRunningElsewhere(spec)
  }

  /** The turn that a run was started with, unless that was before a restart. */
  turnOf(id: string): Turn | undefined {
    return this.byId.get(id)?.turn
  }

  /** Starts an agent: in a terminal where there is a window, and otherwise headless. */
  async startTurn(turn: Turn): Promise<Run> {
    this.requireFree(turn)
    this.starting.add(turn)
    const over = new AbortController()
    try {
      return await this.launch(turn, over)
    } catch (error) {
      over.abort()
      throw error
    } finally {
      this.starting.delete(turn)
    }
  }

  /** The run once it is over. Only the state `done` means that it delivered. */
  async finished(id: string): Promise<Run> {
    const run = this.get(id)
    if (run.endedAt) return run
    return new Promise((resolve) => {
      const stop = this.workspace.events.on('run.changed', (changed) => {
        if (changed.id !== id || !changed.endedAt) return
        stop()
        resolve(changed)
      })
    })
  }

  /** Ends a run's program, with or without a terminal. */
  async stop(id: string): Promise<void> {
    const entry = this.byId.get(id)
    await entry?.stop?.()
    await entry?.live.settled()
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.byId.keys()].map((id) => this.stop(id)))
  }

  private requireFree({ spec, worker }: Turn): void {
    if (!spec) return
    const clashes = (path?: string | null, isWorker?: boolean) => path === spec.path && !(worker && isWorker)
    if (
      [...this.starting].some((other) => clashes(other.spec?.path, other.worker)) ||
      this.list().some((run) => isLive(run) && clashes(run.spec, run.worker)) ||
      this.log.isRunningElsewhere(spec.path)
    ) {
      throw new Refusal('busy', 'A step of this spec is running. Wait for it, or stop it in its terminal.')
    }
  }

  private async launch(turn: Turn, over: AbortController): Promise<Run> {
    const { workspace } = this
    const headless = !workspace.options.hasWindow || turn.headless === true || turn.autopilot === true
    const agent = await chooseAgent(workspace, turn)
    const { provider, program } = agent
    if (provider.kind === 'hand-off' && headless) throw needsWindow(provider)
    if (turn.autopilot) await requireSandbox(agent)
    const afterTurn = await guardTurn(workspace, turn, over.signal)
    const order = await orderFor(workspace, turn, agent, headless)
    const live = new LiveRun(newRun(turn, agent, headless), turn, afterTurn, (run) => {
      if (run.endedAt) over.abort()
      this.publish(run)
    })
    const entry: Entry = { live, turn }

    if (provider.kind === 'hand-off') {
      await handOff(provider, program, order)
      workspace.events.emit('run.handedOff', { provider: provider.name, prompt: order.prompt })
      this.followFiles(entry, afterTurn, over.signal)
    } else {
      await turn.onStart?.()
      const started = await outcomeOf(() => this.startProgram(entry, { provider, program }, order, headless))
      if (!started.ok) live.receive({ signal: { state: 'error', last: true, message: started.message } })
    }
    this.retireOthers(turn)
    this.byId.set(live.run.id, entry)
    this.publish(live.run)
    return live.run
  }

  private async startProgram(
    entry: Entry,
    agent: { provider: SignallingCli | PlainCli; program: string },
    order: Order,
    headless: boolean,
  ): Promise<void> {
    const { workspace } = this
    const { live, turn } = entry
    if (headless) {
      const { ended, stop } = runHeadless(agent.provider, agent.program, order)
      const received = ended.then(({ signal, transcript: { answer, ...facts } }) => {
        const checks = signal.refused?.length
          ? checksOf(workspace, turn.spec?.project ?? '', turn.checks)
          : []
        const refused = signal.refused?.map((one) => ({
          ...one,
          isCheck: checks.some((check) => one.what.startsWith(check)),
        }))
        live.change(({ provider }) => ({
          answer: answer.trim().slice(-ANSWER_LIMIT),
          refused: facts.refused.map((one) => `${refusalBy(provider, one)}.`),
        }))
        live.receive({ ...facts, signal: { ...signal, refused } })
      })
      entry.stop = () => stop().then(() => received)
    } else {
      // Loaded here, because the command line has no use for a pseudo-terminal.
      const { runInTerminal } = await import('../agents/interactive')
      Object.assign(
        entry,
        runInTerminal(workspace, live.run.id, agent, order, (report) => live.receive(report)),
      )
    }
  }

  /** Nothing tells when an editor's turn ends. The run follows the files, and the record is not advanced from them. */
  private followFiles({ live, turn }: Entry, afterTurn: () => Promise<string[]>, over: AbortSignal): void {
    const stop = this.workspace.events.on('files.changed', (changed) => {
      if (!turn.missingOutput || !touches(changed, turn.spec?.path ?? '')) return
      void outcomeOf(async () => {
        if (turn.missingOutput?.() !== null) return
        stop()
        const notes = await afterTurn()
        live.change(() => ({ state: 'done', reason: null, notes, endedAt: Date.now() }))
      })
    })
    over.addEventListener('abort', stop)
  }

  /** A new run takes over from what its spec was still waiting for, and idle CLIs do not pile up. */
  private retireOthers({ spec }: Turn): void {
    const others = [...this.byId.values()].filter(({ live }) => !isLive(live.run))
    for (const { live } of others) {
      if (live.run.spec === (spec?.path ?? null) && live.run.state === 'handed-off')
        live.change(() => ({
          state: 'interrupted',
          reason: 'Another run took its place',
          endedAt: Date.now(),
        }))
    }
    const withTerminals = others.filter(({ live }) => live.run.hasTerminal)
    const report = (error: unknown) => this.workspace.events.emit('workspace.problem', messageOf(error))
    withTerminals.slice(0, -KEPT.programs).forEach(({ stop }) => void stop?.().catch(report))
    withTerminals
      .slice(0, -KEPT.terminals)
      .forEach(({ closeTerminal }) => void closeTerminal?.().catch(report))
  }

  private publish(run: Run): void {
    // An older run of the spec can still change, as when its terminal closes.
    if (this.list().findLast(({ spec, worker }) => spec === run.spec && !worker)?.id === run.id)
      this.log.note(run)
    this.workspace.events.emit('run.changed', run)
  }
}

const ANSWER_LIMIT = 4000

function newRun(turn: Turn, { provider, model, effort }: Agent, headless: boolean): Run {
  const handedOff = provider.kind === 'hand-off'
  return {
    id: randomUUID(),
    spec: turn.spec?.path ?? null,
    step: turn.step,
    label: turn.label,
    worker: turn.worker ?? false,
    providerId: provider.id,
    provider: provider.name,
    model: model ?? null,
    effort: effort ?? null,
    grants: turn.grants ?? [],
    state: handedOff ? 'handed-off' : headless ? 'working' : 'starting',
    reason: handedOff ? `Handed off to ${provider.name}. Specdesk follows the files` : null,
    missingGrant: null,
    notes: [],
    hasTerminal: !headless && !handedOff,
    conversation: turn.resume ?? null,
    usage: null,
    startedAt: Date.now(),
    endedAt: null,
  }
}

export const runsOf = perWorkspace((workspace) => new Runs(workspace))
