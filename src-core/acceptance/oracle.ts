import * as z from 'zod'
import { Refusal } from '../refusal'
import type { Review } from '../review/sign-off-file'

/** A story's freeze, under `oracle` in review.json. */
export const oracleEntrySchema = z.looseObject({
  requirement_sha256: z.string(),
  manifest_sha256: z.string(),
  held_out_sha256: z.string().nullish(),
  by: z.string().optional(),
  via: z.string().optional(),
  /** Unix seconds. */
  at: z.number().optional(),
})

export type OracleEntry = z.infer<typeof oracleEntrySchema>

const oracleSchema = z.record(z.string(), oracleEntrySchema).nullish()

/** Each freeze by its story's id. One that is not understood is refused, so that it never passes for no freeze. */
export function oracleOf(review: Review, path: string): Map<string, OracleEntry> {
  const { data, error } = oracleSchema.safeParse(review.oracle)
  const fault = error?.issues[0]
  if (!fault) return new Map(Object.entries(data ?? {}))
  throw new Refusal(
    'unreadable',
    `${path} has a bad "${['oracle', ...fault.path].join('.')}" (${fault.message}). It is left as it is: mend it, and Specdesk will read it again.`,
  )
}
