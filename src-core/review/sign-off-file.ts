import * as z from 'zod'
import { parseRecord, serializeRecord } from '../record/stored'
import { Refusal } from '../refusal'

export const decisionSchema = z.looseObject({
  verdict: z.enum(['approved', 'changes_requested']),
  /** The requirement's source lines when it was decided. */
  line: z.string(),
  sha256: z.string(),
  comment: z.string().nullish(),
  by: z.string().optional(),
  via: z.string().optional(),
  /** Unix seconds. */
  at: z.number().optional(),
})

export type Decision = z.infer<typeof decisionSchema>

/** A `review.json`. Whatever else it holds, such as `oracle` and `approval`, is carried along untouched. */
export interface Review {
  requirements: Record<string, Decision>
  [key: string]: unknown
}

const reviewSchema = z.object({ requirements: z.record(z.string(), decisionSchema).optional() })

/** No file is an empty review. One that is not understood is refused, and so never overwritten. */
export function parseReview(text: string | null, path: string): Review {
  const stored = text === null ? {} : parseRecord(text, path)
  const fault = reviewSchema.safeParse(stored).error?.issues[0]
  if (!fault) return { requirements: {}, ...stored }
  throw new Refusal(
    'unreadable',
    `${path} has a bad "${fault.path.join('.')}" (${fault.message}). It is left as it is: mend it, and Specdesk will read it again.`,
  )
}

/** Ids are sorted, so that two people's decisions merge cleanly. */
export function serializeReview(review: Review, previous: string | null): string {
  const sorted = Object.entries(review.requirements).sort(([a], [b]) => (a < b ? -1 : 1))
  return serializeRecord({ ...review, requirements: Object.fromEntries(sorted) }, previous ?? undefined)
}
