import * as z from 'zod'
import { collapseSpace } from '../documents/lines'
import { groupBy } from '../groups'
import { objectInAnswer } from '../model-json'
import { Refusal } from '../refusal'
import type { AcceptanceTest, Conflict, Draft } from './stored'
import type { Story } from './stories'

/** The most tests that a story shows, and the most that it holds out. */
export const MOST_TESTS = 4
export const LONGEST_TEST = 100_000

const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])

/** Models answer `3` or `true` where a text was asked for. */
const words = z
  .union([z.string(), z.json().transform((value) => JSON.stringify(value))])
  .transform(collapseSpace)

const replySchema = z.object({
  tests: z.array(
    z.object({
      path: z.string().transform((path) => path.trim().replaceAll('\\', '/').replace(/^\.\//, '')),
      content: z.string().max(LONGEST_TEST),
      argv: z.array(z.string()).min(1),
      scenarios: listOf(words),
      requirements: listOf(words),
    }),
  ),
  expectations: listOf(z.object({ scenario: words, given: words, expect: words })),
  untestable: listOf(z.object({ scenario: words, why: words })),
})

export type Reply = z.infer<typeof replySchema>

/** A test before its red check. */
export type Candidate = Pick<AcceptanceTest, 'path' | 'content' | 'argv' | 'scenarios' | 'requirements'>

/** The scenario that an author means, also in another letter case or as `US1/AC2`. */
function scenarioNamed({ scenarios }: Story, name: string): string | undefined {
  const plain = (id: string) => id.toLowerCase().replace('/ac', '-')
  return (scenarios.find(({ id }) => id === name) ?? scenarios.find(({ id }) => plain(id) === plain(name)))
    ?.id
}

/** An author's answer, with its citations in the story's own spelling. `compared` needs expectations that can be. */
export function parseReply(answer: string, story: Story, compared: boolean): Reply {
  const object = objectInAnswer(answer, Object.keys(replySchema.shape))
  if (object === undefined) {
    const said = collapseSpace(answer).slice(0, 160)
    throw new Refusal('failed', said ? `it is not one JSON object ("${said}")` : 'it is empty')
  }
  const { data, error } = replySchema.safeParse(object)
  if (!data) {
    const [fault] = error.issues
    throw new Refusal('failed', `it has a bad "${fault?.path.join('.')}" (${fault?.message})`)
  }
  if (compared && data.tests.length > 0 && data.expectations.length === 0)
    throw new Refusal('failed', 'it lists no expectations')
  const known = <Item extends { scenario: string }>(items: Item[]) =>
    items.flatMap((item) => {
      const scenario = scenarioNamed(story, item.scenario)
      if (!scenario && compared)
        throw new Refusal('failed', `it names "${item.scenario}", which is no scenario of ${story.id}`)
      return scenario ? { ...item, scenario } : []
    })
  return {
    tests: data.tests.map((test) => ({
      ...test,
      scenarios: [...new Set(test.scenarios.flatMap((name) => scenarioNamed(story, name) ?? []))],
    })),
    expectations: known(data.expectations),
    untestable: known(data.untestable),
  }
}

interface Sieve {
  story: Story
  /** The ids of the spec's requirements. */
  requirements: string[]
  /** The tests that the spec has already. */
  taken: Pick<Candidate, 'path' | 'argv'>[]
  room: number
}

/** Why a test cannot stand beside the others, or null. */
export function clashOf({ path, argv }: Sieve['taken'][number], others: Sieve['taken']): string | null {
  if (others.some((other) => other.path.toLowerCase() === path.toLowerCase()))
    return 'Another test has this path.'
  const isShared = others.some((other) => JSON.stringify(other.argv) === JSON.stringify(argv))
  return isShared ? 'Another test has the same command, so neither could be told apart.' : null
}

/** The tests that are worth a red check, and why the rest are not. */
export function sift(
  tests: Candidate[],
  { story, requirements, taken, room }: Sieve,
): { kept: Candidate[]; discarded: Draft['discarded'] } {
  const kept: Candidate[] = []
  const discarded: Draft['discarded'] = []
  for (const test of tests) {
    const reason =
      test.scenarios.length === 0
        ? `It cites no scenario of ${story.id}.`
        : (clashOf(test, [...taken, ...kept]) ??
          (kept.length >= room ? `A story has at most ${MOST_TESTS} tests.` : null))
    if (reason) discarded.push({ path: test.path, reason })
    else {
      // A Kiro criterion is a scenario and a requirement at once, and so is an OpenSpec story.
      const cited = new Set([story.id, ...test.scenarios, ...test.requirements].map((id) => id.toLowerCase()))
      kept.push({ ...test, requirements: requirements.filter((id) => cited.has(id.toLowerCase())) })
    }
  }
  return { kept, discarded }
}

/** Case, spacing, a full stop and quotes around the whole make no other reading. */
export const gistOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/\.$/, '')
    .replace(/^(["'`])(.*)\1$/, '$2')

/** Where two authors read a story differently. Different givens are no conflict, and neither is saying more. */
export function conflictsBetween(a: Reply, b: Reply): Conflict[] {
  const reading = (expectations: Reply['expectations']) => ({
    text: expectations.map(({ expect }) => expect).join('; '),
    untestable: false,
  })
  const casesOf = ({ expectations }: Reply) =>
    groupBy(expectations, ({ scenario, given }) => `${scenario}\0${gistOf(given)}`)
  const holds = (all: Reply['expectations'], some: Reply['expectations']) =>
    some.every((one) => all.some(({ expect }) => gistOf(expect) === gistOf(one.expect)))

  const others = casesOf(b)
  const differing = [...casesOf(a)].flatMap(([key, mine]) => {
    const theirs = others.get(key)
    const [first] = mine
    if (!first || !theirs || holds(mine, theirs) || holds(theirs, mine)) return []
    return { scenario: first.scenario, given: first.given, a: reading(mine), b: reading(theirs) }
  })

  function testedByOne(tester: Reply, doubter: Reply) {
    const tested = ({ tests, expectations }: Reply, id: string) =>
      expectations.some(({ scenario }) => scenario === id) || tests.some((one) => one.scenarios.includes(id))
    const doubts = new Map(doubter.untestable.map(({ scenario, why }) => [scenario, why]))
    return [...doubts]
      .filter(([id]) => tested(tester, id) && !tested(doubter, id))
      .map(([scenario, why]) => {
        const cases = tester.expectations.filter((one) => one.scenario === scenario)
        const text =
          cases.map(({ given, expect }) => `${given} → ${expect}`).join('; ') || 'It can be tested.'
        return { scenario, tested: { text, untestable: false }, doubted: { text: why, untestable: true } }
      })
  }
  return [
    ...differing,
    ...testedByOne(a, b).map(({ scenario, tested, doubted }) => ({
      scenario,
      given: '',
      a: tested,
      b: doubted,
    })),
    ...testedByOne(b, a).map(({ scenario, tested, doubted }) => ({
      scenario,
      given: '',
      a: doubted,
      b: tested,
    })),
  ]
}
