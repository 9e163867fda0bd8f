import type { Grant } from '../runs/access'
import { isLive, type Run } from '../runs/run'
import type { NextAction } from '../workflows/actions'

/** One step, every step up to a chosen one, or all the way to completed. */
export const MODES = ['step', 'through', 'auto'] as const

export type Mode = (typeof MODES)[number]

export type PipelineState = 'running' | 'pausing' | 'paused' | 'stopped' | 'needs-you' | 'done'

/** A commit or a pull request that waits for a yes or a no. */
export interface Checkpoint {
  node: string
  action: 'commit' | 'pull-request'
  title: string
  /** What a commit would hold. */
  files: string[]
  /** What a pull request would push. */
  branch: string | null
}

/** One walk over a spec's workflow. */
export interface Pipeline {
  spec: string
  mode: Mode
  /** The last step that it runs. Auto has none. */
  target: string | null
  grants: Grant[]
  /** Nobody is asked, and commands run in the CLI's sandbox. */
  autopilot?: boolean
  state: PipelineState
  nodes: { name: string; label: string; state: 'todo' | 'now' | 'done' | 'skipped' }[]
  /** What it is doing, where that is not simply its node's turn. */
  activity: string | null
  /** Why it stopped short. */
  reason: string | null
  checkpoint: Checkpoint | null
  notes: string[]
  /** The latest run that it started, or the one that stopped it. */
  run: Run | null
  /** The run that was last given each task, by the task's id. */
  assigned: Record<string, string>
  /** Why a task that a worker was given is still open, by its id. */
  rejected: Record<string, string>
}

export const isWalking = ({ state }: Pipeline): boolean => state === 'running' || state === 'pausing'

export const canResume = (pipeline: Pipeline): boolean => !isWalking(pipeline) && pipeline.state !== 'done'

export function pipelineTitle({ mode, target, nodes, autopilot }: Pipeline): string {
  const label = nodes.find(({ name }) => name === target)?.label ?? target ?? ''
  return (
    { auto: 'Auto', through: `Run through ${label}`, step: label }[mode] + (autopilot ? ' on autopilot' : '')
  )
}

/** Between its agents' turns a walk still has the spec, and after a stop its own Resume is the one to use. */
export function actionDuring(
  pipeline: Pipeline | undefined,
  next: NextAction,
  run: Run | undefined,
): NextAction {
  if (!pipeline || pipeline.state === 'done' || (run && isLive(run))) return next
  if (isWalking(pipeline)) {
    const line = pipeline.activity ?? `${pipelineTitle(pipeline)} is running`
    return { ...next, line, forward: null, regenerate: null, closings: [] }
  }
  // Every box may be ticked while the checks still fail, which is no time to ask for a confirmation.
  if (pipeline.state === 'needs-you' && !pipeline.checkpoint && next.closings.includes('complete'))
    return { ...next, line: 'Every task is ticked, but the run needs you' }
  return pipeline.mode !== 'step' && next.forward?.label === 'Resume' ? { ...next, forward: null } : next
}

export const checkpointQuestion = ({ action, title, files, branch }: Checkpoint): string =>
  action === 'commit'
    ? `Commit ${files.length === 1 ? 'this file' : `these ${files.length} files`} as “${title}”?`
    : `Push ${branch} and open the pull request “${title}”?`
