import { lastBoundary } from '../record/history'
import type { RunRecord } from '../record/record'
import { isStepDone } from '../record/status'
import { stageOfStep, type Step } from './workflow'

/**
 * How many steps of a custom workflow are behind a spec: all up to the last that the record saw finish or
 * whose output is there. An action leaves no file, so a later step's output speaks for it.
 */
export function stepsBehind(steps: Step[], record: RunRecord | null, delivered: string[]) {
  const history = record?.history ?? []
  const setAt = history.findLastIndex(({ status }) => status)
  // A person who set the status has said that what came before no longer counts.
  const chosen = history[setAt]?.by === 'user' ? history[setAt].status : undefined
  const work = history.slice(chosen ? setAt + 1 : 0).filter(({ status }) => !status)
  const isRecorded = (step: Step) => {
    const stage = stageOfStep(step)
    const status = chosen ?? (stage === step.name ? record?.status : undefined)
    return (
      lastBoundary(work, step.name)?.kind === 'complete' || (stage && status && isStepDone(stage, status))
    )
  }
  // A running step's own document is no proof that the step has ended.
  const isShown = (step: Step) =>
    !chosen && delivered.includes(step.name) && !(step.file && lastBoundary(work, step.name))
  const recorded = steps.findLastIndex(isRecorded) + 1
  const shown = steps.findLastIndex(isShown) + 1
  return { count: Math.max(recorded, shown), fromFiles: shown > recorded }
}
