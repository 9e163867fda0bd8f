import type { Grant } from './access'
import type { Usage } from './usage'

/** What an AI CLI last said of itself. "Done" means only that its turn ended. */
export interface AgentSignal {
  state: 'idle' | 'working' | 'blocked' | 'done' | 'error' | 'exited'
  message?: string
  /** The program has ended too, so no later turn can deliver. */
  last?: boolean
  /** With nobody to ask, it was refused something that this grant allows. */
  refused?: Grant
}

export type RunState = 'starting' | 'working' | 'needs-you' | 'done' | 'interrupted' | 'handed-off'

/** One piece of work given to an agent. Where it has a terminal, that has the same id. */
export interface Run {
  id: string
  /** Null for work that belongs to no spec, such as a steering document. */
  spec: string | null
  step: string
  /** The work, as a tab or a notification names it. */
  label: string
  /** It shares its spec with other runs. */
  worker: boolean
  providerId: string
  /** The AI CLI's name, as a person knows it. */
  provider: string
  model: string | null
  effort: string | null
  grants: Grant[]
  state: RunState
  /** Why it needs a person, or why it stopped. */
  reason: string | null
  /** The grant that would have let it go on. */
  missingGrant: Grant | null
  /** What Specdesk did about the agent's work, such as putting a file back. */
  notes: string[]
  /** False when it is headless, handed off, or from before a restart. */
  hasTerminal: boolean
  /** The CLI's own id for the conversation, where it can be resumed. */
  conversation: string | null
  usage: Usage | null
  startedAt: number
  endedAt: number | null
}

/** Whether a program of ours is still at it. What happens after a hand-off is the editor's business. */
export const isLive = ({ state, endedAt }: Run): boolean =>
  !endedAt && state !== 'done' && state !== 'interrupted' && state !== 'handed-off'

export const endsTurn = ({ state }: AgentSignal): boolean => state !== 'working' && state !== 'blocked'

/**
 * The run after a signal from its agent. A step is done only when a turn ends and its output is there:
 * `missingOutput` says what is not, or gives null.
 */
export function advanceRun(
  run: Run,
  signal: AgentSignal,
  missingOutput: () => string | null,
  now: number,
): Run {
  if (!isLive(run)) return run
  const { provider } = run
  const detail = signal.message ? `: ${signal.message}` : ''
  const ended = (state: RunState, reason: string | null): Run => ({ ...run, state, reason, endedAt: now })
  const needsYou = (reason: string): Run =>
    signal.last ? ended('needs-you', reason) : { ...run, state: 'needs-you', reason }
  switch (signal.state) {
    case 'working':
      return run.state === 'working' ? run : { ...run, state: 'working', reason: null }
    case 'blocked':
      return needsYou(`${provider} is waiting for you${detail}`)
    case 'error': {
      const reason = `${provider} failed${detail}`
      return signal.last ? ended('interrupted', reason) : needsYou(reason)
    }
    case 'idle':
      return run.state === 'working' ? needsYou(`${provider} stopped before the step was done`) : run
    case 'exited':
      return ended('interrupted', `${provider} closed before the step was done${detail}`)
    case 'done': {
      const missing = missingOutput()
      if (!missing) return ended('done', null)
      if (!signal.refused) return needsYou(`${provider} ended its turn, but ${missing}`)
      const reason = `${provider} was refused something it needed${detail}`
      return { ...needsYou(reason), missingGrant: signal.refused }
    }
  }
}
