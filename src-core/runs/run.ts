import type { Stage } from '../record/status'

/** What an AI CLI last said of itself. "Done" means only that its turn ended. */
export interface AgentSignal {
  state: 'idle' | 'working' | 'blocked' | 'done' | 'error' | 'exited'
  message?: string
}

export type RunState = 'starting' | 'working' | 'needs-you' | 'done' | 'interrupted'

/** One step of one spec, being done by an agent in a terminal with the same id. */
export interface Run {
  id: string
  spec: string
  step: Stage
  /** The AI CLI's name, as a person knows it. */
  provider: string
  state: RunState
  /** Why it needs a person, or why it stopped. */
  reason: string | null
  startedAt: number
}

export const isLive = ({ state }: Run): boolean => state !== 'done' && state !== 'interrupted'

/**
 * The run after a signal from its agent. A step is done only when a turn ends and its output is there:
 * `missingOutput` says what is not, or gives null.
 */
export function advanceRun(run: Run, signal: AgentSignal, missingOutput: () => string | null): Run {
  if (!isLive(run)) return run
  const { provider } = run
  const needsYou = (reason: string): Run => ({ ...run, state: 'needs-you', reason })
  switch (signal.state) {
    case 'working':
      return { ...run, state: 'working', reason: null }
    case 'blocked':
      return needsYou(`${provider} is waiting for you${signal.message ? `: ${signal.message}` : ''}`)
    case 'error':
      return needsYou(`${provider} failed${signal.message ? `: ${signal.message}` : ''}`)
    case 'idle':
      return run.state === 'working' ? needsYou(`${provider} stopped before the step was done`) : run
    case 'exited':
      return { ...run, state: 'interrupted', reason: `${provider} closed before the step was done` }
    case 'done': {
      const missing = missingOutput()
      return missing
        ? needsYou(`${provider} ended its turn, but ${missing}`)
        : { ...run, state: 'done', reason: null }
    }
  }
}
