import * as z from 'zod'
import type { StoryTests } from '../acceptance/state'
import type { Task } from '../documents/document'
import { observationSchema } from './observed'

/** What one machine remembers of a story's tests, apart from the tests themselves. */
export const custodySchema = z.looseObject({
  /** The manifest that was frozen here. Without it, tests that were deleted would pass for a teammate's. */
  frozen: z.string().optional(),
  /** The tests that a run put in the checkout: their manifest, and each one's print by its path. */
  placed: z.object({ manifest: z.string(), prints: z.record(z.string(), z.string()) }).optional(),
  observed: observationSchema.optional(),
})

export type Custody = z.infer<typeof custodySchema>

/** What an implement run owes a story. */
export type Duty =
  /** Hold it to the tests that a person approved. */
  | 'frozen'
  /** Hold it to tests that nobody approved. */
  | 'unfrozen'
  /** Have its tests written first. */
  | 'due'
  | 'ambiguous'
  /** Its frozen tests are no longer as they were stored. */
  | 'damaged'
  | 'none'

export const isAmbiguous = ({ draft }: StoryTests): boolean =>
  draft?.conflicts.some(({ picked }) => !picked) ?? false

export function dutyOf(story: StoryTests, custody: Custody): Duty {
  const { state, oracle, tampered } = story
  if (state === 'frozen') return tampered ? 'damaged' : 'frozen'
  if (state === 'frozen_elsewhere' && custody.frozen === oracle?.manifest_sha256) return 'damaged'
  if (!oracle && !story.task) return 'none'
  if (isAmbiguous(story)) return 'ambiguous'
  return story.red.length > 0 && !tampered ? 'unfrozen' : 'due'
}

/** Why a run writes a story's tests itself, as a sentence. */
export function whyDue({ id, state, oracle, task }: StoryTests): string {
  if (state === 'frozen_elsewhere')
    return `The tests of ${id} were frozen${oracle?.by ? ` by ${oracle.by}` : ''} on another machine, and are not stored on this one.`
  return oracle ? `${id} was reworded, so its freeze has lapsed.` : `The tests of ${id} are set for ${task}.`
}

/** The open tasks that come before the one at which a story's tests are written. */
export function tasksBefore({ task }: StoryTests, tasks: Task[]): Task[] {
  const place = task === null ? -1 : tasks.findIndex(({ id }) => id === task)
  return tasks.slice(0, Math.max(place, 0)).filter(({ done, optional }) => !done && !optional)
}

/** A test that is not as it must be. */
export interface Breach {
  story: string
  /** In the workspace. Null where it is the stored tests that changed. */
  path: string | null
  /** The cause, as a sentence. */
  message: string
}

export function breachesInWords(breaches: Breach[]): string {
  const wayOut = breaches.some(({ path }) => path === null)
    ? 'Lift the freeze (`specdesk frozen lift`), write the tests again and approve them.'
    : 'Put Back (`specdesk frozen restore <spec>`) undoes that, and keeps a copy of what it replaces.'
  return [...breaches.map(({ message }) => message), wayOut].join(' ')
}
