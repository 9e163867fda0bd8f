import { messageOf } from '@core/refusal'
import { advanceRun, endsTurn, isLive, type AgentSignal, type Run } from '@core/runs/run'
import type { Report } from '../agents/providers/provider'
import type { Turn } from './turn'

/** What a CLI uses later than this after a run's end is the person's own talk with it. */
const LATE_USAGE_MS = 3000

/** Follows one run: turns its agent's reports into the run's next state, one at a time. */
export class LiveRun {
  private handled = Promise.resolve()

  constructor(
    public run: Run,
    private readonly turn: Turn,
    private readonly afterTurn: () => Promise<string[]>,
    private readonly publish: (run: Run) => void,
  ) {}

  /** In order, because a finish waits for the record to be written. */
  receive(report: Report): void {
    this.enqueue(() => this.advance(report))
  }

  change(change: (run: Run) => Partial<Run>): void {
    this.enqueue(() => ({ ...this.run, ...change(this.run) }))
  }

  /** Settles once all that has come so far is dealt with. */
  settled(): Promise<void> {
    return this.handled
  }

  private enqueue(next: () => Run | Promise<Run>): void {
    this.handled = this.handled
      .then(async () => {
        const run = await next()
        if (JSON.stringify(run) !== JSON.stringify(this.run)) this.publish((this.run = run))
      })
      .catch(console.error)
  }

  private async advance({ signal, usage, conversation }: Report): Promise<Run> {
    const { run } = this
    const known = { ...run, usage: usage ?? run.usage, conversation: conversation ?? run.conversation }
    if (isLive(run)) return signal ? this.afterSignal(known, signal) : known
    if (!usage || Date.now() - (run.endedAt ?? 0) > LATE_USAGE_MS) return run
    await this.turn.onLateUsage?.(known)
    return known
  }

  private async afterSignal(run: Run, signal: AgentSignal): Promise<Run> {
    try {
      const notes = [...run.notes, ...(endsTurn(signal) ? await this.afterTurn() : [])]
      const next = advanceRun(
        { ...run, notes },
        signal,
        () => this.turn.missingOutput?.() ?? null,
        Date.now(),
      )
      if (next.endedAt) await this.turn.onEnd?.(next)
      return next
    } catch (error) {
      const reason = `The step could not be recorded. ${messageOf(error)}`
      const isOver = signal.last || signal.state === 'exited'
      return { ...run, state: 'needs-you', reason, endedAt: isOver ? Date.now() : null }
    }
  }
}
