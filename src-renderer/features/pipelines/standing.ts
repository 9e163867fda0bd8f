import { canResume, type Pipeline } from '@core/pipelines/pipeline'

/** A single step whose agent is at work, or stopped short, is the footer's to show. */
export function hasNews({ mode, state, nodes, activity, reason, run, notes }: Pipeline): boolean {
  if (nodes.length === 0) return false
  if (mode !== 'step' || activity !== null || notes.length > 0) return true
  return state === 'paused' || (reason !== null && reason !== run?.reason)
}

export const waitsForPerson = (pipeline: Pipeline): boolean =>
  hasNews(pipeline) && canResume(pipeline) && pipeline.state !== 'paused'
