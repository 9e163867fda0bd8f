import type { WindowEvents } from '@core/events'
import type { Outcome } from '@core/refusal'
import type * as desktop from '@main/desktop/operations'
import type { Areas } from '@main/operations'

type Caller<Operation> = Operation extends (context: never, input: infer Input) => infer Result
  ? Record<string, never> extends Input
    ? (input?: Input) => Result
    : (input: Input) => Result
  : never

type AllAreas = Areas & { desktop: typeof desktop }

/** The operations as the page calls them. It is derived from their definitions, so the two cannot drift apart. */
export type Api = {
  [Area in keyof AllAreas]: { [Name in keyof AllAreas[Area]]: Caller<AllAreas[Area][Name]> }
}

/** All that the page can reach outside itself. */
export interface Bridge {
  /** A success that can be large comes as JSON, which crosses to the page many times faster than objects do. */
  call(area: string, name: string, input: unknown): Promise<Outcome<unknown> | string>
  /** Returns the function that stops listening. */
  on<Name extends keyof WindowEvents>(name: Name, listener: (payload: WindowEvents[Name]) => void): () => void
  /** The path of something dropped on the window. */
  pathOf(file: File): string
}
