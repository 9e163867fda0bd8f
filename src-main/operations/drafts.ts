import * as z from 'zod'
import { anchorSchema } from '@core/review/anchors'
import { stateStore } from '../workspace/private-state'
import { operation } from './operation'

const draft = z.object({ anchor: anchorSchema, text: z.string() }).nullable().default(null)
const storeOf = stateStore('drafts', z.object({ draft }))

/** The comment that was being written on a document. */
export const read = operation(
  { path: z.string() },
  ({ path }, workspace) => storeOf(workspace, path).read().draft,
)

export const write = operation({ path: z.string(), draft }, ({ path, draft }, workspace) =>
  storeOf(workspace, path).update(() => ({ draft })),
)
