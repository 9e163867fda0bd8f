import * as z from 'zod'
import { OUTCOMES } from '../red-check/outcome'

// What one machine keeps of a spec's acceptance tests. Objects are loose, so that keys of a later version survive.

const testSchema = z.looseObject({
  /** From the spec's project. */
  path: z.string(),
  content: z.string(),
  argv: z.array(z.string()),
  scenarios: z.array(z.string()),
  /** The requirements that its author says it checks. */
  requirements: z.array(z.string()).default([]),
  /** How the red check ended. */
  outcome: z.enum(OUTCOMES).catch('unclassified'),
  output: z.string().default(''),
  /** A person changed its content. */
  edited: z.boolean().optional(),
})

const readingSchema = z.looseObject({
  /** The outcome that an author expects, or why it finds the scenario untestable. */
  text: z.string(),
  untestable: z.boolean(),
})

const conflictSchema = z.looseObject({
  scenario: z.string(),
  given: z.string(),
  a: readingSchema,
  b: readingSchema,
  picked: z.enum(['a', 'b']).optional(),
})

const draftSchema = z.looseObject({
  /** The digest of the story's wording when the tests were written. */
  wording: z.string(),
  /** The digests of the red and the held-out tests when Specdesk last stored them. */
  manifest: z.string(),
  heldOutManifest: z.string().nullable(),
  tests: z.array(testSchema),
  /** Only red ones are kept. */
  heldOut: z.array(testSchema),
  /** One that a person had edited keeps its `content`. */
  discarded: z.array(z.looseObject({ path: z.string(), reason: z.string(), content: z.string().optional() })),
  untestable: z.array(z.looseObject({ scenario: z.string(), why: z.string() })),
  conflicts: z.array(conflictSchema),
  authors: z.number(),
  writtenAt: z.number(),
})

const noteSchema = z.looseObject({
  id: z.string(),
  kind: z.enum(['rejection', 'request', 'comment', 'reading']),
  text: z.string(),
  /** The test that it is about, or for a reading the scenario. */
  about: z.string().nullable(),
  /** The test as it was, the line that a comment is on, or the given of a reading. */
  quote: z.string().optional(),
  line: z.number().optional(),
  /** The digest of the wording that it was made on. */
  wording: z.string(),
  /** No author has seen it yet. */
  pending: z.boolean(),
})

const storedStorySchema = z.looseObject({
  draft: draftSchema.optional(),
  /** Why the last attempt to write tests gave none. */
  failure: z.string().optional(),
  /** What the person said, for every later author. */
  notes: z.array(noteSchema).default([]),
  /** The task at which a run writes the tests. */
  task: z.string().optional(),
  /** The person's own choice for this story, which outranks the setting. */
  wantsHeldOut: z.boolean().optional(),
})

export const storedSchema = z.looseObject({
  /** The spec's folder when it was last written. */
  spec: z.string().optional(),
  stories: z.record(z.string(), storedStorySchema).default({}),
})

export type AcceptanceTest = z.infer<typeof testSchema>
export type Conflict = z.infer<typeof conflictSchema>
export type Draft = z.infer<typeof draftSchema>
export type Note = z.infer<typeof noteSchema>
export type StoredStory = z.infer<typeof storedStorySchema>
