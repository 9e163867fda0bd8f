import { Refusal } from '../refusal'
import { gistOf } from './reply'
import { isFrozen, readingInWords } from './shown'
import type { StoryTests } from './state'
import type { AcceptanceTest, Conflict, Draft, Note } from './stored'

/** So much of a test is quoted to later authors. */
const QUOTED = 3000

export function requireUnfrozen({ id, state, oracle }: StoryTests): void {
  if (!isFrozen({ state })) return
  const by = oracle?.by ? ` by ${oracle.by}` : ''
  const where = state === 'frozen' ? '' : ', on another machine'
  throw new Refusal(
    'not-allowed',
    `The tests of ${id} were frozen${by}${where}. They cannot be changed until the story is reworded or the freeze is lifted.`,
  )
}

/** The draft that a person may change. Storing a tampered one again would pass it off as checked. */
export function draftToReview(story: StoryTests): Draft {
  requireUnfrozen(story)
  if (story.tampered)
    throw new Refusal(
      'conflict',
      `The stored tests of ${story.id} were changed outside Specdesk. Write them again.`,
    )
  if (story.draft) return story.draft
  throw new Refusal('not-found', `${story.id} has no tests as it is worded now. Write them first.`)
}

/** The visible test that a person means: by its path, or by the end of it where only one ends so. */
export function testNamed(stories: StoryTests[], name: string): { story: StoryTests; test: AcceptanceTest } {
  const all = stories.flatMap((story) => story.draft?.tests.map((test) => ({ story, test })) ?? [])
  const typed = name.replaceAll('\\', '/').replace(/^\.\//, '')
  const ending = all.filter(({ test }) => `/${test.path}`.toLowerCase().endsWith(`/${typed.toLowerCase()}`))
  const found = all.find(({ test }) => test.path === typed) ?? (ending.length === 1 ? ending[0] : undefined)
  if (found) return found
  const known = all.map(({ test }) => test.path).join(', ') || 'none yet'
  throw new Refusal('not-found', `This spec has no test "${name}". It has: ${known}.`)
}

export const quoteOf = ({ content }: AcceptanceTest): string => content.slice(0, QUOTED)

/** What a person edited stays readable after its test has gone. */
export const asDiscarded = (
  { path, content, edited }: AcceptanceTest,
  reason: string,
): Draft['discarded'][number] => ({ path, reason, ...(edited && { content }) })

/** A held-out test goes with the last visible one of its scenario, since it follows the same reading. */
export function withoutTests(draft: Draft, gone: AcceptanceTest[], reason: string): Draft {
  const tests = draft.tests.filter((test) => !gone.includes(test))
  const covered = new Set(tests.flatMap(({ scenarios }) => scenarios))
  const lost = gone.flatMap(({ scenarios }) => scenarios).filter((id) => !covered.has(id))
  return {
    ...draft,
    tests,
    heldOut: draft.heldOut.filter(({ scenarios }) => !scenarios.some((id) => lost.includes(id))),
    discarded: [...draft.discarded, ...gone.map((test) => asDiscarded(test, reason))],
  }
}

/** A conflict by its number from 1, or the only open one. */
export function conflictNamed({ id, draft }: StoryTests, number?: number): Conflict {
  const conflicts = draft?.conflicts ?? []
  const open = conflicts.filter(({ picked }) => !picked)
  if (open.length === 0) throw new Refusal('not-found', `${id} has no readings to choose between.`)
  const conflict = number === undefined ? (open.length === 1 ? open[0] : undefined) : conflicts[number - 1]
  if (conflict && !conflict.picked) return conflict
  const numbers = open.map((one) => conflicts.indexOf(one) + 1).join(', ')
  throw new Refusal('bad-input', `Name an open conflict of ${id} by its number: ${numbers}.`)
}

/** The first author's tests follow reading A, so B takes away all that cite its scenario. */
export function withReading(draft: Draft, conflict: Conflict, side: 'a' | 'b'): Draft {
  const conflicts = draft.conflicts.map((one) => (one === conflict ? { ...one, picked: side } : one))
  if (side === 'a') return { ...draft, conflicts }
  const affected = draft.tests.filter(({ scenarios }) => scenarios.includes(conflict.scenario))
  return withoutTests({ ...draft, conflicts }, affected, `It follows reading A of ${conflict.scenario}.`)
}

/** A conflict that comes up again is settled where the kept tests follow what the person picked before. */
export const withEarlierPicks = (conflicts: Conflict[], notes: Note[], wording: string): Conflict[] =>
  conflicts.map((conflict) => {
    const picked = notes.findLast(
      (note) =>
        note.kind === 'reading' &&
        note.wording === wording &&
        note.about === conflict.scenario &&
        gistOf(note.quote ?? '') === gistOf(conflict.given),
    )
    const isFollowed = picked && gistOf(picked.text) === gistOf(readingInWords(conflict, 'a'))
    return isFollowed ? { ...conflict, picked: 'a' } : conflict
  })

/** The paths of the tests that have a comment which no author has seen. */
export function commentedTestsOf({ state, draft, stored }: StoryTests): string[] {
  const pending = stored.notes.filter(({ kind, pending }) => kind === 'comment' && pending)
  const paths = isFrozen({ state }) ? [] : (draft?.tests.map(({ path }) => path) ?? [])
  return paths.filter((path) => pending.some(({ about }) => about === path))
}
