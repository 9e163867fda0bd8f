import { relativeTo } from '@core/paths'
import type { Checkpoint, Pipeline } from '@core/pipelines/pipeline'
import { capture } from '@core/record/capture'
import { outcomeOf, type Outcome } from '@core/refusal'
import type { Run } from '@core/runs/run'
import type { Settings } from '@core/settings/schema'
import { describeSpec } from '@core/specs/describe'
import type { Spec, SpecFolder } from '@core/specs/spec'
import { checksSetting } from '../proof/setting'
import { runsOf } from '../runs/runs'
import type { Turn } from '../runs/turn'
import { promptNamed } from '../system/resources'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { journeyStore, type Journey } from './store'

/** Thrown to end a walk short of its target, in a state that Resume goes on from. */
export class Halt extends Error {
  constructor(readonly outcome: Pick<Pipeline, 'state'> & Partial<Pipeline>) {
    super(outcome.reason ?? outcome.state)
  }
}

export const STOPPED = { state: 'stopped', reason: 'It was stopped before it was done' } as const

export const needsPerson = (reason: string, checkpoint: Checkpoint | null = null): Halt =>
  new Halt({ state: 'needs-you', reason, checkpoint })

export const haltOf = (run: Run): Halt =>
  new Halt({ state: run.state === 'needs-you' ? 'needs-you' : 'stopped', reason: run.reason, run })

/** A pipeline while it is being walked: what every kind of node needs in order to do its work. */
export class Walk {
  /** The checks have passed, and nothing has run since. */
  isVerified = false
  /** The person's reply to the checkpoint that it last stopped at. */
  reply?: { checkpoint: Checkpoint; yes: boolean }
  /** Where the spec's folder is now, if the walk has moved it. */
  movedTo?: string
  /** The acceptance tests that it is held to, once they are in place. */
  tests?: { words: string; commands: string[]; requireIntact: () => void }
  /** Called when it first sets something to work. */
  onUnderWay = (): void => undefined
  /** As they were set when it began: an agent that may edit files could drop a check, or make one of any command. */
  readonly checks: Promise<Outcome<Settings['checks']>>
  private readonly stopping = new AbortController()
  private readonly live = new Set<string>()

  constructor(
    readonly workspace: Workspace,
    readonly journey: Journey,
  ) {
    this.checks = outcomeOf(() => checksSetting(workspace))
  }

  get pipeline(): Pipeline {
    return this.journey.pipeline
  }

  /** Read afresh each time, because agents change it. */
  get folder(): SpecFolder {
    return specNamed(this.workspace, this.movedTo ?? this.pipeline.spec)
  }

  get spec(): Spec {
    return describeSpec(this.folder)
  }

  get stopped(): AbortSignal {
    return this.stopping.signal
  }

  update(change: Partial<Pipeline> = {}): void {
    this.journey.pipeline = { ...this.pipeline, ...change }
    journeyStore(this.workspace, this.pipeline.spec).update(() => ({ journey: this.journey }))
    this.workspace.events.emit('pipeline.changed', this.pipeline)
  }

  note(...notes: string[]): void {
    if (notes.length > 0) this.update({ notes: [...new Set([...this.pipeline.notes, ...notes])] })
  }

  /** A note that outlasts the run, on the Overview. */
  async raise(note: string, step: string): Promise<void> {
    this.note(note)
    await updateRecord(this.workspace, this.folder, (record) =>
      capture(record, { concerns: [{ note, step }] }),
    )
  }

  /** Does a piece of work, unless this journey has done it before. A key starts with its node's name. */
  async once(key: string, work: () => Promise<unknown>): Promise<void> {
    if (this.journey.passed.includes(key)) return
    await work()
    this.journey.passed.push(key)
    this.update()
  }

  /** Where a pause or a stop takes effect. */
  breathe(): void {
    if (this.stopped.aborted) throw new Halt(STOPPED)
    if (this.pipeline.state === 'pausing') throw new Halt({ state: 'paused' })
  }

  async doing<Result>(
    activity: string,
    work: () => Promise<Result>,
    { isTurn = false } = {},
  ): Promise<Result> {
    this.breathe()
    this.update({ activity })
    // A turn says so itself, once nothing has refused it.
    if (!isTurn) this.onUnderWay()
    try {
      return await work()
    } finally {
      this.update({ activity: null })
    }
  }

  prompt(name: string, values: Record<string, string> = {}): string {
    const { project, path } = this.folder
    return promptNamed(name, { spec: relativeTo(project, path), ...values })
  }

  /** What Auto and autopilot add to every prompt. */
  get unattended(): string {
    return this.pipeline.mode === 'auto' || this.pipeline.autopilot ? this.prompt('unattended') : ''
  }

  /** Runs a turn to its end, however that comes. */
  async attempt(turn: Turn, onStarted?: (run: Run) => void): Promise<Run> {
    this.breathe()
    const runs = runsOf(this.workspace)
    const { grants, autopilot } = this.pipeline
    const started = await runs.startTurn({
      grants,
      autopilot,
      checks: this.tests?.commands,
      ...turn,
      ...this.choiceFor(turn),
    })
    this.isVerified = false
    this.live.add(started.id)
    onStarted?.(started)
    this.update({ run: started })
    this.onUnderWay()
    if (started.state === 'handed-off') throw new Halt({ state: 'done' })
    if (this.stopped.aborted) await runs.stop(started.id)
    const run = await runs.finished(started.id)
    this.live.delete(run.id)
    this.update({ run })
    // They outlast the turn, but stay out of the record: a command may hold a secret, and the record is committed.
    if (autopilot) this.note(...(run.refused ?? []))
    this.tests?.requireIntact()
    return run
  }

  /** Runs a turn that the walk cannot go on without. */
  async turn(turn: Turn): Promise<Run> {
    const run = await this.attempt(turn)
    if (run.state !== 'done') throw haltOf(run)
    return run
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    await Promise.all([...this.live].map((id) => runsOf(this.workspace).stop(id)))
  }

  /** The person's choice wins over the node's, whose model belongs to the node's provider. */
  private choiceFor(turn: Turn) {
    const { provider = turn.provider, model, effort } = this.journey.choice
    const own = provider === turn.provider || turn.provider === undefined ? turn : undefined
    return { provider, model: model ?? own?.model, effort: effort ?? own?.effort }
  }
}

export const paragraphs = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n')

/** Waits for all, even when one fails, so that no agent is left running unwatched. */
export async function together<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}
