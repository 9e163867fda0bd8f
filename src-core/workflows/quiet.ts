import { runningStageOf, type Stage } from '../record/status'
import type { SpecSummary } from '../specs/spec'
import { shortAge } from '../words'
import { buttonOf } from './actions'

const MINUTE = 60_000
/** How long each step may write nothing before that is worth a word. */
const PATIENCE_MINUTES: Record<Stage, number> = { specify: 45, plan: 45, tasks: 30, implement: 25 }
const ABANDONED_MS = 3 * 24 * 60 * MINUTE

export interface Quiet {
  message: string
  /** The likelier way on. */
  leads: 'resume' | 'complete'
}

/** When the running step will have been quiet for too long, or null when none runs. */
export function quietAt({ status }: SpecSummary, lastWrite: number): number | null {
  const step = runningStageOf(status)
  return step ? lastWrite + PATIENCE_MINUTES[step] * MINUTE : null
}

/**
 * How long the record's running step has been at it, or null once it has gone quiet. A fresh checkout gives old
 * files new times, so a start from days ago counts as quiet too.
 */
export function runningFor(spec: SpecSummary, now: number): number | null {
  const elapsed = now - (spec.runningSince ?? -Infinity)
  return now < (quietAt(spec, spec.modifiedAt) ?? 0) && elapsed < ABANDONED_MS ? elapsed : null
}

/** What to say of a step that the record calls running but that has written nothing for long. */
export function quietOf(spec: SpecSummary, lastWrite: number, now: number): Quiet | null {
  const step = runningStageOf(spec.status)
  if (!step || now < (quietAt(spec, lastWrite) ?? Infinity)) return null
  const silence = `${buttonOf(step)} has written nothing for ${shortAge(now - lastWrite)}`
  if (spec.tasks.total > 0 && spec.tasks.done === spec.tasks.total)
    return { message: `${silence}, and every task is ticked.`, leads: 'complete' }
  return now - lastWrite >= ABANDONED_MS
    ? { message: `${silence}, so it looks abandoned.`, leads: 'complete' }
    : { message: `${silence}. It may still be running elsewhere.`, leads: 'resume' }
}
