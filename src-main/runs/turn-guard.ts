import type { Workspace } from '../workspace/workspace'
import type { Turn } from './turn'

/** Something that must hold whatever an agent does. Each is listed in `guards.ts`. */
export interface TurnGuard<Kept = unknown> {
  /**
   * Before anything changes. It throws a refusal to stop the start. What it returns is kept for `afterTurn`.
   * `over` is aborted when the run has ended, or could not start.
   */
  beforeTurn?(workspace: Workspace, turn: Turn, over: AbortSignal): Kept | Promise<Kept>
  /**
   * Each time that the agent stops, for whatever cause, and before its output is checked. It may put files
   * back, and then returns a sentence that tells the person so.
   */
  afterTurn?(workspace: Workspace, turn: Turn, kept: Kept): Note | Promise<Note>
}

type Note = string | null | undefined
