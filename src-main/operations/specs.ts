import * as z from 'zod'
import { SORT_KEYS } from '@core/specs/arrange'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

// Each loads what it needs itself, since a window's first frame waits for `opening`.

const indexOf = async (workspace: Workspace) => (await import('../index/spec-index')).indexOf(workspace)

/** As the files have them now. */
export const list = operation({}, async (_input, workspace) =>
  (await import('../index/listing')).listSpecs(workspace),
)

/** The first screenful of the list in this order. `follow` brings the rest. */
export const opening = operation({ sort: z.enum(SORT_KEYS) }, async ({ sort }, workspace) =>
  (await indexOf(workspace)).opening(sort),
)

/** From now on, what the opening left out and each later difference comes as `specs.changed`. */
export const follow = operation({}, async (_input, workspace) => (await indexOf(workspace)).follow())

export const show = operation({ spec: specName }, async ({ spec }, workspace) => {
  const { specNamed } = await import('../workspace/specs')
  const { describeSpec } = await import('@core/specs/describe')
  return describeSpec(specNamed(workspace, spec))
})
