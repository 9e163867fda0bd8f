import * as z from 'zod'

/** What a window shows. It is kept, so that the window comes back to it. */
export const placeSchema = z.object({
  /** `spec`, or the id of another page. */
  page: z.string(),
  /** What the page is about, such as a spec's path. */
  subject: z.string().optional(),
  /** The part of it: a document's file, or the id of a view. */
  part: z.string().optional(),
  line: z.number().optional(),
})

export type Place = z.infer<typeof placeSchema>
