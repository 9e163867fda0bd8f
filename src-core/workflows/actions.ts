import { isClosed, runningStageOf, type Stage } from '../record/status'
import { isLive, type Run } from '../runs/run'
import type { Spec } from '../specs/spec'
import { plural } from '../words'

export interface NextAction {
  /** One line that says what happens next. */
  line: string
  /** The forward button. It is withheld while a step runs, and when no step is left. */
  forward: { step: Stage; label: string } | null
}

const WORDS: Record<Stage, { button: string; doing: string; todo: string }> = {
  specify: { button: 'Specify', doing: 'writing the spec', todo: 'write the spec' },
  plan: { button: 'Plan', doing: 'planning', todo: 'plan' },
  tasks: { button: 'Tasks', doing: 'listing the tasks', todo: 'list the tasks' },
  implement: { button: 'Implement', doing: 'implementing', todo: 'implement' },
}

export function nextActionOf(spec: Spec, run: Run | undefined): NextAction {
  if (run && isLive(run)) {
    const doing = WORDS[run.step as Stage]?.doing ?? `working on ${run.label}`
    const line = run.state === 'needs-you' ? run.reason : `${run.provider} is ${doing}`
    return { line: line ?? `${run.provider} needs you`, forward: null }
  }
  if (!spec.next) {
    return {
      line: isClosed(spec.status) ? `This spec is ${spec.status}` : 'Every step is done',
      forward: null,
    }
  }

  const { button, doing, todo } = WORDS[spec.next]
  if (runningStageOf(spec.status)) {
    const line = run?.reason ?? `The record says that an agent is ${doing}`
    return { line, forward: { step: spec.next, label: 'Resume' } }
  }
  const settle = spec.openQuestions > 0 ? `settle ${plural(spec.openQuestions, 'question')}, then ` : ''
  return { line: `Next: ${settle}${todo}`, forward: { step: spec.next, label: button } }
}
