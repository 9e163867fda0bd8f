import type { Grant } from '@core/runs/access'
import type { Choice, Choices } from '@core/runs/choice'
import type { Run } from '@core/runs/run'
import type { SpecFolder } from '@core/specs/spec'
import type { Provider } from '../agents/providers/provider'

/** Who a prompt is for. */
export interface Reader {
  provider: Provider
  headless: boolean
}

/** A piece of work for an agent. It leaves the record alone: `stepTurn` adds that for a pipeline step. */
export interface Turn extends Choice {
  spec?: SpecFolder
  /** Any name. The agent finds it in `SPECDESK_STEP`. */
  step: string
  label: string
  /** A model and an effort for each provider, unless the turn names its own. */
  models?: Choices
  /** A function, where the words depend on who gets them. */
  prompt: string | ((reader: Reader) => string)
  /** The id of an earlier conversation of this provider's, to take up in place of a prompt. */
  resume?: string
  /** The files and folders, as workspace paths, that it may write unasked. By default its spec's folder. */
  writable?: string[]
  grants?: Grant[]
  /** Further commands that the `checks` grant allows. */
  checks?: string[]
  /** Nobody is asked: it is headless, holds only its grants, and its commands run in the CLI's sandbox. */
  autopilot?: boolean
  /** It may run beside other workers of its spec. */
  worker?: boolean
  /** The absolute folder that it starts in, in place of its project's. */
  cwd?: string
  /** No terminal, even where there is a window. */
  headless?: boolean
  /** What it has still to deliver, in words that follow "but", or null. Without this, any finished turn will do. */
  missingOutput?: () => string | null
  /** Once nothing stands in its way, just before the agent starts. A hand-off calls none of these three. */
  onStart?: () => Promise<unknown>
  /** When it is over, however that came about, and before anyone is told. */
  onEnd?: (run: Run) => Promise<unknown>
  /** After `onEnd`, for a CLI that tells its cost a moment late. */
  onLateUsage?: (run: Run) => Promise<unknown>
}
