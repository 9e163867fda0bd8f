import * as z from 'zod'
import { editSchema } from './edits'
import { stateStore } from '../workspace/private-state'

const schema = z.object({
  /** For each operation in the feature's deltas, a digest of its requirement when we first saw the operation. */
  bases: z.record(z.string(), z.string()).default({}),
  /** The last fold, to undo it. */
  fold: z.object({ edits: z.array(editSchema), synced: z.array(z.string()) }).optional(),
})

/** What this machine remembers of one feature's fold. */
export const foldStateOf = stateStore('living', schema)
