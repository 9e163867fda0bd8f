import { isClosed, isStage, runningStageOf, stageOf, type Stage, type Status } from '../record/status'
import { isLive, stepLabel, type Run } from '../runs/run'
import type { SpecStep, SpecSummary } from '../specs/spec'
import { plural } from '../words'
import { isUsual, stepFor } from './workflow'

export type Closing = 'complete' | 'archive' | 'reactivate'

export interface NextAction {
  /** One line that says what happens next. */
  line: string
  /** The forward button. It is withheld while a step runs, and when no step is left. */
  forward: { step: string; label: string } | null
  /** The step that Regenerate would send again. */
  regenerate: string | null
  closings: Closing[]
}

const WORDS: Record<Stage, { button: string; doing: string; todo: string }> = {
  specify: { button: 'Specify', doing: 'writing the spec', todo: 'write the spec' },
  plan: { button: 'Plan', doing: 'planning', todo: 'plan' },
  tasks: { button: 'Tasks', doing: 'listing the tasks', todo: 'list the tasks' },
  implement: { button: 'Implement', doing: 'implementing', todo: 'implement' },
}

/** What the footer offers once no step is left. */
const ENDINGS: Partial<Record<Status, Pick<NextAction, 'line' | 'closings'>>> = {
  implemented: { line: 'Next: confirm that it is done', closings: ['archive', 'complete'] },
  completed: { line: 'This spec is completed', closings: ['reactivate', 'archive'] },
  archived: { line: 'This spec is archived', closings: ['reactivate'] },
}

export const CLOSINGS: Record<Closing, { label: string; done: string; icon: string; hint: string }> = {
  complete: { label: 'Complete', done: 'Completed', icon: 'pass', hint: 'Close the whole spec as done' },
  archive: {
    label: 'Archive',
    done: 'Archived',
    icon: 'archive',
    hint: 'Put the whole spec away. Its folder stays where it is',
  },
  reactivate: {
    label: 'Reactivate',
    done: 'Reactivated',
    icon: 'debug-restart',
    hint: 'Reopen the whole spec where its work stands',
  },
}

/** Steps that improve a document without moving the spec, each offered on the document of one step. */
export const SIDE_STEPS = {
  clarify: { label: 'Clarify', on: 'specify', hint: 'Have the agent ask about what the spec leaves open' },
  checklist: {
    label: 'Checklist',
    on: 'plan',
    hint: 'Have the agent write a checklist for the requirements',
  },
  analyze: { label: 'Analyze', on: 'tasks', hint: 'Have the agent compare the spec, the plan and the tasks' },
} as const satisfies Record<string, { label: string; on: Stage; hint: string }>

export type SideStep = keyof typeof SIDE_STEPS

export const SIDE_STEP_NAMES = Object.keys(SIDE_STEPS) as SideStep[]

function wordsOf(step: string, steps: SpecStep[]) {
  const label = steps.find(({ name }) => name === step)?.label ?? stepLabel(step)
  // The first step's label names its document, such as "Spec", which is no word for a button.
  if (isStage(step)) return step === 'specify' ? WORDS[step] : { ...WORDS[step], button: label }
  return { button: label, doing: `working on ${label}`, todo: `run ${label}` }
}

export const buttonOf = (step: string, spec?: SpecSummary): string => wordsOf(step, spec?.steps ?? []).button

/** The step that the status calls running. */
export const runningStepOf = ({ steps, status }: SpecSummary): string | undefined =>
  stepFor(steps, runningStageOf(status))?.name

function lastStepOf(spec: SpecSummary): string | undefined {
  if (isUsual(spec.steps) || isClosed(spec.status)) return stageOf(spec.status)
  return runningStepOf(spec) ?? spec.steps.findLast(({ done }) => done)?.name
}

export function nextActionOf(spec: SpecSummary, run: Run | undefined): NextAction {
  const nothing = { forward: null, regenerate: null, closings: [] }
  if (run && isLive(run)) {
    const doing = isStage(run.step) ? WORDS[run.step].doing : `working on ${run.label}`
    const line = run.state === 'needs-you' ? run.reason : `${run.provider} is ${doing}`
    return { ...nothing, line: line ?? `${run.provider} needs you` }
  }
  const regenerate = lastStepOf(spec) ?? null
  const step = spec.next
  if (!step) return { ...nothing, line: 'Every step is done', ...ENDINGS[spec.status], regenerate }

  const { button, doing, todo } = wordsOf(step, spec.steps)
  if (run?.state === 'handed-off' && run.step === step)
    return { ...nothing, line: run.reason ?? 'Handed off', forward: { step, label: button }, regenerate }
  if (hasStopped(spec, run))
    return { ...nothing, line: run.reason ?? 'The step stopped', forward: { step, label: 'Resume' } }
  if (runningStepOf(spec) === step)
    return { ...nothing, line: `The record says that an agent is ${doing}`, regenerate }
  const settle = spec.openQuestions > 0 ? `settle ${plural(spec.openQuestions, 'question')}, then ` : ''
  return { ...nothing, line: `Next: ${settle}${todo}`, forward: { step, label: button }, regenerate }
}

/** Our run of the step that the status calls running is over, and did not deliver. */
export const hasStopped = (spec: SpecSummary, run: Run | undefined): run is Run =>
  run !== undefined &&
  run.step === (isStage(run.step) ? runningStageOf(spec.status) : spec.next) &&
  !isLive(run) &&
  run.state !== 'done' &&
  run.state !== 'handed-off'

/** The side steps on offer now, with the document that each is about. */
export function sideStepsOf(spec: SpecSummary, run: Run | undefined): { step: SideStep; file: string }[] {
  if (!spec.next || (run && isLive(run))) return []
  return SIDE_STEP_NAMES.flatMap((step) => {
    const document = spec.steps.find(({ name }) => name === SIDE_STEPS[step].on)
    return document?.file && document.written ? { step, file: document.file } : []
  })
}

/** What a list's menu may do to a spec, which is more than the footer suggests. */
export function mayClose({ status, group }: SpecSummary, closing: Closing): boolean {
  if (closing === 'reactivate') return group !== 'active'
  return closing === 'complete' ? !isClosed(status) : status !== 'archived'
}

/** Why a step cannot be opened now, or null when it can. */
export function lockOf(spec: SpecSummary, step: SpecStep, run: Run | undefined): string | null {
  const placeOf = (name: string) => spec.steps.findIndex((one) => one.name === name)
  const ours = run && isLive(run) && placeOf(run.step) >= 0 ? run.step : undefined
  // Another tool's run may have died unseen, so it locks nothing that there is to read.
  const theirs = step.written || hasStopped(spec, run) ? undefined : runningStepOf(spec)
  const running = ours ?? theirs
  if (!running || placeOf(step.name) <= placeOf(running)) return null
  return `Locked until ${buttonOf(running, spec)} has finished`
}
