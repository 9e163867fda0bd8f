import { capitalised } from '../words'
import { grantFor, type Grant, type Refused } from './access'
import type { Usage } from './usage'

/** What an AI CLI last said of itself. "Done" means only that its turn ended. */
export interface AgentSignal {
  state: 'idle' | 'working' | 'blocked' | 'done' | 'error' | 'exited'
  message?: string
  /** The program has ended too, so no later turn can deliver. */
  last?: boolean
  /** What it was not allowed to do, with nobody there to ask. */
  refused?: Refused[]
}

/** The message of a CLI that does not say what it is asking for. */
export const ASKS_PERMISSION = 'it asks for permission'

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
  /** Each call that a headless CLI says it refused, as a sentence. */
  refused?: string[]
  /** False when it is headless, handed off, or from before a restart. */
  hasTerminal: boolean
  /** The CLI's own id for the conversation, where it can be resumed. */
  conversation: string | null
  usage: Usage | null
  /** The end of a headless agent's last message, since there is no terminal to read it in. */
  answer?: string
  startedAt: number
  endedAt: number | null
}

/** Whether a program of ours is still at it. What happens after a hand-off is the editor's business. */
export const isLive = ({ state, endedAt }: Run): boolean =>
  !endedAt && state !== 'done' && state !== 'interrupted' && state !== 'handed-off'

export const stepLabel = (step: string): string => capitalised(step)

export const refusalBy = (provider: string, { isEdit, what }: Refused): string =>
  `${provider} was not allowed to ${isEdit ? 'write' : 'run'} ${what}`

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
      return needsYou(`${provider} stopped before the step was done`)
    case 'exited':
      return ended('interrupted', `${provider} closed before the step was done${detail}`)
    case 'done': {
      const missing = missingOutput()
      // Whatever its task list says, work with a refused edit in it is not whole.
      const refused = signal.refused?.find(({ isEdit }) => isEdit) ?? (missing && signal.refused?.[0])
      if (refused) {
        return { ...needsYou(refusalBy(provider, refused)), missingGrant: grantFor(refused, run.grants) }
      }
      if (missing) return needsYou(`${provider} ended its turn, but ${missing}`)
      const skipped = (signal.refused ?? []).map((one) => `${refusalBy(provider, one)}.`)
      return { ...ended('done', null), notes: [...run.notes, ...skipped] }
    }
  }
}
