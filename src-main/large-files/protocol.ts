import type { WorkspaceEvents } from '@core/events'
import type { StoredRecord } from '@core/record/stored'
import type { Outcome } from '@core/refusal'
import type { Run } from '@core/runs/run'

/** A success is JSON, which the main process passes on without reading it. */
export type Answer = string | Outcome<unknown>

export const asAnswer = (outcome: Outcome<unknown>): Answer =>
  outcome.ok ? JSON.stringify(outcome) : outcome

export interface ThreadOptions {
  root: string
}

export interface OperationThread {
  call(area: string, name: string, input: unknown, runs: Run[]): Promise<Answer>
}

export interface ThreadListener {
  emit<Name extends keyof WorkspaceEvents>(name: Name, payload: WorkspaceEvents[Name]): void
  /** A run's guard must know that the change was the person's, or it would undo it. */
  recordWritten(change: { spec: string; before: StoredRecord; after: StoredRecord }): void
}
