import * as z from 'zod'
import type { StoryTests } from '../acceptance/state'
import { objectOf, type StoredRecord } from '../record/stored'
import { isRed, OUTCOMES } from '../red-check/outcome'
import { plural } from '../words'

/** The key of the run record that holds what Specdesk saw of each story's tests. */
export const OBSERVED_KEY = 'acceptance'

const outcome = z.enum(OUTCOMES).catch('unclassified')

export const observationSchema = z.looseObject({
  runner: z.literal('specdesk'),
  /** The digests of the story's wording and of its tests. With other ones, it no longer counts. */
  wording: z.string(),
  manifest: z.string(),
  /** A person approved these tests. */
  frozen: z.boolean(),
  tests: z.array(
    z.looseObject({
      path: z.string(),
      requirements: z.array(z.string()),
      before: outcome,
      /** Null until the test has run after the work. */
      now: outcome.nullable(),
    }),
  ),
  heldOut: z.object({ passed: z.number(), total: z.number() }).nullable(),
  at: z.string(),
})

export type Observation = z.infer<typeof observationSchema>

/** What the tests of one requirement showed. */
export interface Evidence {
  files: string[]
  /** At least one of them failed for want of the work. */
  wasRed: boolean
  now: 'green' | 'failing' | 'not-run'
  frozen: boolean
  /** It ran on this machine. Otherwise only the record says so. */
  isOwn: boolean
  at: string
}

/** By requirement. What this machine saw stands above what the record says. */
export function evidenceOf<Story extends StoryTests>(
  stories: Story[],
  record: StoredRecord,
  ownOf: (story: Story) => Observation | undefined,
): Map<string, Evidence> {
  const found = new Map<string, Evidence>()
  for (const story of stories) {
    const own = ownOf(story)
    const seen = own ?? observationSchema.safeParse(objectOf(record[OBSERVED_KEY])[story.id]).data
    if (seen?.wording !== story.wording) continue
    // With no tests here, there are none that could have taken their place.
    if (story.manifest && ![story.manifest, story.oracle?.manifest_sha256].includes(seen.manifest)) continue
    const failsHeldOut = seen.heldOut !== null && seen.heldOut.passed < seen.heldOut.total
    for (const { path, requirements, before, now } of seen.tests) {
      const state = now === null ? 'not-run' : now === 'passed' && !failsHeldOut ? 'green' : 'failing'
      for (const id of requirements) {
        const others = found.get(id)
        found.set(id, {
          files: [...(others?.files ?? []), path],
          wasRed: isRed(before) || (others?.wasRed ?? false),
          now: WORST_FIRST.find((one) => one === state || one === others?.now) ?? state,
          frozen: seen.frozen && (others?.frozen ?? true),
          isOwn: own !== undefined && (others?.isOwn ?? true),
          at: seen.at,
        })
      }
    }
  }
  return found
}

const WORST_FIRST = ['failing', 'not-run', 'green'] as const

export interface Tally {
  total: number
  green: number
  /** Of the green ones. */
  redBefore: number
  heldOut: { passed: number; total: number }
}

export function tallyOf(observations: Observation[]): Tally {
  const tests = observations.flatMap((one) => one.tests)
  const green = tests.filter(({ now }) => now === 'passed')
  const sum = (key: 'passed' | 'total') =>
    observations.reduce((count, { heldOut }) => count + (heldOut?.[key] ?? 0), 0)
  return {
    total: tests.length,
    green: green.length,
    redBefore: green.filter(({ before }) => isRed(before)).length,
    heldOut: { passed: sum('passed'), total: sum('total') },
  }
}

export const tallyInWords = ({ total, green, redBefore, heldOut }: Tally): string =>
  `${green} of ${plural(total, 'test')} green` +
  (green > 0 ? `, ${redBefore} of them red before.` : '.') +
  (heldOut.total > 0 ? ` Held out: ${heldOut.passed} of ${heldOut.total} green.` : '')
