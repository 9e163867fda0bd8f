import { canResume, isWalking, type Mode, type Pipeline } from '@core/pipelines/pipeline'
import { itineraryOf, nextStepIn } from '@core/pipelines/route'
import { messageOf, Refusal } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { isLive } from '@core/runs/run'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { isAgentNode, labelOf } from '@core/workflows/definition'
import { chooseAgent, needsWindow } from '../runs/agent'
import { runsOf } from '../runs/runs'
import { isAlive } from '../system/file-lock'
import { workflowOf } from '../workflows/catalogue'
import { specNamed } from '../workspace/specs'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import { journeysIn, journeyStore, type Journey } from './store'
import { Halt, STOPPED, Walk } from './walk'

export interface PipelineRequest extends Choice {
  spec: string
  mode: Mode
  /** The step to run, or to run through. By default the next. */
  step?: string
  grants?: Grant[]
  autopilot?: boolean
}

export const BUSY = 'A step of this spec is running. Wait for it, or stop it.'

const busy = () => new Refusal('busy', BUSY)

/** The walks under way in a workspace, and those that can be resumed. */
class Pipelines {
  private readonly walks = new Map<string, { walk: Walk; ended: Promise<Pipeline> }>()
  private readonly starting = new Set<string>()

  constructor(private readonly workspace: Workspace) {
    // Made first, so that it is disposed of last.
    runsOf(workspace)
  }

  list(): Pipeline[] {
    return journeysIn(this.workspace)
      .filter(({ pipeline }) => this.workspace.files.stat(pipeline.spec))
      .map((journey) => this.asItStands(journey).pipeline)
  }

  /** A run of the spec is under way, in this process or in another. */
  isBusy(spec: string): boolean {
    const journey = this.stored(spec)
    return (
      this.starting.has(spec) ||
      runsOf(this.workspace).isBusy(spec) ||
      (journey !== null && isWalking(journey.pipeline))
    )
  }

  /** `approve` is the last thing that may refuse. Once it has passed there is a new run, which can be resumed whatever comes. */
  start(
    { spec, mode, step, grants = [], autopilot, ...choice }: PipelineRequest,
    approve?: () => Promise<void>,
  ): Promise<Pipeline> {
    const { workspace } = this
    const folder = specNamed(workspace, spec)
    const prepare = async (earlier: Journey | null) => {
      const { nodes } = workflowOf(workspace, folder)
      const target = mode === 'auto' ? null : (step ?? nextStepIn(nodes, describeSpec(folder)))
      if (mode !== 'auto' && !target)
        throw new Refusal('not-allowed', 'This spec has no step left. Name one to run it again.')
      // Asking again for what stopped short goes on with it, so that no hook runs twice.
      if (
        earlier &&
        !approve &&
        canResume(earlier.pipeline) &&
        earlier.pipeline.mode === mode &&
        earlier.pipeline.target === target
      ) {
        const isRedo = mode === 'step' && target !== 'implement' && earlier.passed.includes(target ?? '')
        if (!isRedo)
          return new Walk(workspace, {
            ...earlier,
            choice,
            pipeline: { ...earlier.pipeline, grants, autopilot },
          })
      }
      const commits = itineraryOf(nodes, mode, target).some(
        (node) => node.kind === 'control' && node.action === 'commit',
      )
      return new Walk(workspace, {
        pipeline: {
          ...{ spec: folder.path, mode, target, grants, autopilot, state: 'running', nodes: [], notes: [] },
          ...{ activity: null, reason: null, checkpoint: null, run: null, assigned: {}, rejected: {} },
        },
        ...{ choice, pid: process.pid, begun: [], passed: [], sent: {} },
        baseline: commits ? await (await import('./checkpoints')).uncommitted(workspace, folder.path) : null,
        // Claims that a crash left unchecked are checked by whichever run comes next.
        out: earlier?.out ?? [],
        given: earlier && canResume(earlier.pipeline) ? earlier.given : {},
      })
    }
    return this.launch(folder, prepare, approve)
  }

  /** Goes on in the same mode and with the same grants. `approve` answers the checkpoint that it waits at. */
  resume(spec: string, { grants = [], approve }: { grants?: Grant[]; approve?: boolean }): Promise<Pipeline> {
    return this.launch(specNamed(this.workspace, spec), (earlier) => {
      if (!earlier || !canResume(earlier.pipeline))
        throw new Refusal('not-found', 'This spec has no run to resume.')
      const { pipeline } = earlier
      const all = [...new Set([...pipeline.grants, ...grants])]
      const walk = new Walk(this.workspace, { ...earlier, pipeline: { ...pipeline, grants: all } })
      if (approve === undefined) return walk
      if (!pipeline.checkpoint) throw new Refusal('not-allowed', 'This run is not waiting at a checkpoint.')
      walk.reply = { checkpoint: pipeline.checkpoint, yes: approve }
      return walk
    })
  }

  /** It lets the agents at work finish, and starts no more. */
  pause(spec: string): void {
    this.active(spec).walk.update({ state: 'pausing' })
  }

  async stop(spec: string): Promise<Pipeline> {
    const { walk, ended } = this.active(spec)
    await walk.stop()
    return ended
  }

  async finished(spec: string): Promise<Pipeline> {
    const pipeline = (await this.walks.get(spec)?.ended) ?? this.stored(spec)?.pipeline
    if (!pipeline) throw new Refusal('not-found', 'This spec has no run.')
    return pipeline
  }

  dismiss(spec: string): void {
    const journey = this.stored(spec)
    if (journey && isWalking(journey.pipeline)) throw busy()
    if (journey)
      new Walk(this.workspace, journey).update({
        state: 'done',
        reason: null,
        checkpoint: null,
        nodes: [],
        notes: [],
      })
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.walks.keys()].map((spec) => this.stop(spec)))
  }

  private active(spec: string) {
    const active = this.walks.get(spec)
    if (active) return active
    const journey = this.stored(spec)
    throw journey && isWalking(journey.pipeline)
      ? new Refusal('busy', 'Another Specdesk process runs this. Stop it there.')
      : new Refusal('not-found', 'Nothing is running for this spec.')
  }

  private stored(spec: string): Journey | null {
    const { journey } = journeyStore(this.workspace, spec).read()
    return journey && this.asItStands(journey)
  }

  /** One that its process left running has stopped. */
  private asItStands(journey: Journey): Journey {
    const { pipeline, pid } = journey
    const isWalked = pid === process.pid ? this.walks.has(pipeline.spec) : isAlive(pid)
    if (!isWalking(pipeline) || isWalked) return journey
    const reason = 'Specdesk closed before it was done'
    return { ...journey, pipeline: { ...pipeline, state: 'stopped', activity: null, reason } }
  }

  /** Settles once work is under way. What is refused before that is thrown, and changes nothing. */
  private async launch(
    folder: SpecFolder,
    prepare: (earlier: Journey | null) => Walk | Promise<Walk>,
    approve?: () => Promise<void>,
  ) {
    const { workspace } = this
    const { path } = folder
    const earlier = this.stored(path)
    const isRunning = runsOf(workspace)
      .list()
      .some((run) => run.spec === path && isLive(run))
    if (this.starting.has(path) || isRunning || (earlier && isWalking(earlier.pipeline))) throw busy()
    this.starting.add(path)
    try {
      const walk = await prepare(earlier)
      const { mode, target } = walk.pipeline
      const { status } = describeSpec(folder)
      // A checkpoint may come after the node that completes the spec.
      if (status === 'archived' || (status === 'completed' && walk.journey.begun.length === 0))
        throw new Refusal('not-allowed', `This spec is ${status}.`)
      const all = workflowOf(workspace, folder).nodes
      const nodes = itineraryOf(all, mode, target)
      if (mode !== 'step') {
        const { provider } = await chooseAgent(workspace, {
          step: nodes.find(isAgentNode)?.name,
          ...walk.journey.choice,
        })
        if (provider.kind === 'hand-off') throw needsWindow(provider)
      }
      // Loaded here, because a window lists its pipelines as it opens.
      const { walkNodes } = await import('./nodes')
      await approve?.()
      walk.journey.pid = process.pid
      walk.update({
        ...{ state: 'running', reason: null, checkpoint: null, run: null },
        nodes: nodes.map((node) => ({ name: node.name, label: labelOf(node), state: 'todo' })),
      })
      return await this.follow(walk, () => {
        if (approve) walk.onUnderWay()
        return walkNodes(walk, nodes, all)
      })
    } finally {
      this.starting.delete(path)
    }
  }

  private follow(walk: Walk, work: () => Promise<void>): Promise<Pipeline> {
    const { spec } = walk.pipeline
    return new Promise((resolve, reject) => {
      let isUnderWay = false
      walk.onUnderWay = () => {
        isUnderWay = true
        resolve(walk.pipeline)
      }
      const outcomeOf = (error: unknown): Partial<Pipeline> => {
        if (error instanceof Halt) return error.outcome
        if (walk.stopped.aborted) return STOPPED
        const waits = error instanceof Refusal && error.code === 'needs-person'
        if (!isUnderWay && walk.pipeline.mode === 'step') {
          reject(error instanceof Error ? error : new Error(messageOf(error)))
          // The caller shows the refusal, and nothing was begun that could be resumed.
          if (walk.journey.passed.length === 0) return { state: 'done', nodes: [] }
        }
        return { state: waits ? 'needs-you' : 'stopped', reason: messageOf(error) }
      }
      const ended = work()
        .then((): Partial<Pipeline> => ({ state: 'done' }), outcomeOf)
        .then((outcome) => {
          this.walks.delete(spec)
          walk.update({ activity: null, ...outcome })
          return walk.pipeline
        })
      this.walks.set(spec, { walk, ended })
      ended.then(resolve, reject)
    })
  }
}

export const pipelinesOf = perWorkspace((workspace) => new Pipelines(workspace))

export const startPipeline = (workspace: Workspace, request: PipelineRequest): Promise<Pipeline> =>
  pipelinesOf(workspace).start(request)
