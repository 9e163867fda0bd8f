import * as z from 'zod'
import type { Prints } from '@core/pipelines/claims'
import type { Pipeline } from '@core/pipelines/pipeline'
import { isObject } from '@core/record/stored'
import type { Choice } from '@core/runs/choice'
import { statesIn, stateStore } from '../workspace/private-state'
import type { Workspace } from '../workspace/workspace'

/** All that it takes to go on after a crash. */
export interface Journey {
  pipeline: Pipeline
  choice: Choice
  /** The process that walks it. */
  pid: number
  /** The nodes that it has begun. */
  begun: string[]
  /** The nodes and hooks that it must not run again. */
  passed: string[]
  /** The installed command that each step sends, or '' for none. It settles who runs the step's hooks. */
  sent: Record<string, string>
  /** The uncommitted files from before it started, where a checkpoint will need them. */
  baseline: Prints | null
  /** The tasks whose workers have not been heard from yet. */
  out: string[]
  /** For each task that a worker was given, its files from before the first try. */
  given: Record<string, Prints>
}

const schema = z.object({ journey: z.custom<Journey>(isObject).nullable().default(null) })

/** Grants are a person's own, so they are not kept where a repository could give them to itself. */
export const journeyStore = stateStore('pipelines', schema)

export const journeysIn = (workspace: Workspace): Journey[] =>
  statesIn(workspace, 'pipelines', schema).flatMap(({ journey }) => journey ?? [])
