import type { Reproduction } from '../red-check/bug'
import { isRed } from '../red-check/outcome'
import { plural } from '../words'
import type { StoryState, StoryTests } from './state'
import type { AcceptanceTest, Conflict, Draft, Note } from './stored'
import type { Story } from './stories'

/** A story as every interface gets it. Of the held-out tests it has only their count and digest. */
export interface ShownStory extends Pick<Story, 'id' | 'title' | 'priority' | 'file' | 'line' | 'scenarios'> {
  state: StoryState
  /** What stands in the way, with the way out. */
  advice: string | null
  tests: AcceptanceTest[]
  manifest: string | null
  heldOut: { count: number; digest: string } | null
  uncovered: string[]
  untestable: Draft['untestable']
  discarded: Draft['discarded']
  conflicts: Conflict[]
  notes: Note[]
  task: string | null
  /** Why the last attempt to write tests gave none. */
  failure: string | null
  tampered: boolean
  frozenBy: string | null
  /** What is being done for it now. */
  progress: string | null
}

export interface ShownTests {
  /** Why this spec's tests are not reviewed. */
  refusal: string | null
  /** What a bug has in their place: null until one is confirmed. */
  reproduction?: Reproduction | null
  stories: ShownStory[]
  /** The open tasks, at one of which a story's tests can be written. */
  tasks: { id: string; text: string }[]
}

export const STORY_STATE_LABELS: Record<StoryState, string> = {
  none: 'No tests',
  written: 'Written',
  not_red: 'None is red',
  failed: 'Failed',
  ambiguous: 'Ambiguous',
  frozen: 'Frozen',
  lapsed: 'Reworded',
  frozen_elsewhere: 'Frozen elsewhere',
}

function adviceOn({ state, oracle, tampered, scenarios, draft }: StoryTests): string | null {
  if (state === 'frozen_elsewhere') {
    const wayOut = draft
      ? "The tests below are this machine's own, which nobody approved."
      : 'Run the spec where they were frozen, or run it here, which writes new tests first.'
    return `${oracle?.by ?? 'A teammate'} froze this story's tests, and they are not stored on this machine. ${wayOut} Rewording the story lapses the freeze.`
  }
  if (tampered)
    return `The stored tests were changed outside Specdesk, so they prove nothing. ${state === 'frozen' ? 'Lift the freeze, then write them again.' : 'Write them again.'}`
  if (scenarios.length === 0)
    return 'This story has no scenario for a test to cite. Add a list item with Given, When and Then.'
  if (state === 'lapsed')
    return oracle
      ? 'The story was reworded, which lapsed its freeze. Write new tests now, or a run will.'
      : 'The story was reworded since its tests were written. Write them again.'
  if (state === 'ambiguous')
    return 'Two authors read this story differently. Pick a reading, or reword the story.'
  return state === 'not_red'
    ? 'No test fails for want of the code, so there is nothing to freeze. Ask again, or edit a test.'
    : null
}

export function shownStory(story: StoryTests, progress: string | null): ShownStory {
  const { id, title, priority, file, line, scenarios, state, draft, stored, heldOutManifest } = story
  const covered = new Set(story.red.flatMap((test) => test.scenarios))
  return {
    id,
    title,
    priority,
    file,
    line,
    scenarios,
    state,
    advice: adviceOn(story),
    tests: draft?.tests ?? [],
    manifest: story.manifest,
    heldOut: heldOutManifest ? { count: story.heldOut.length, digest: heldOutManifest } : null,
    uncovered: draft ? scenarios.map((one) => one.id).filter((one) => !covered.has(one)) : [],
    untestable: draft?.untestable ?? [],
    discarded: draft?.discarded ?? [],
    conflicts: draft?.conflicts ?? [],
    notes: stored.notes,
    task: story.task,
    failure: stored.failure ?? null,
    tampered: story.tampered,
    frozenBy: isFrozen(story) ? (story.oracle?.by ?? null) : null,
    progress,
  }
}

export const isFrozen = ({ state }: Pick<ShownStory, 'state'>): boolean =>
  state === 'frozen' || state === 'frozen_elsewhere'

/** What Write Tests takes up when no story is named. A story that waits for its task is left to the run. */
export const lacksTests = (story: Pick<ShownStory, 'state' | 'scenarios' | 'task'>): boolean =>
  ['none', 'lapsed', 'failed'].includes(story.state) && story.scenarios.length > 0 && story.task === null

export function readingInWords(conflict: Conflict, side: 'a' | 'b'): string {
  const { text, untestable } = conflict[side]
  return untestable ? `It cannot be tested: ${text}` : text
}

export const NO_STORIES =
  'This spec has no story to write tests for. That takes a User Story heading with Given, When, Then scenarios, a Kiro requirement with criteria, or an OpenSpec requirement with scenarios.'

export function summaryOf(stories: ShownStory[]): string {
  const red = stories.map(({ tests }) => tests.filter(({ outcome }) => isRed(outcome)).length)
  const total = red.reduce((sum, count) => sum + count, 0)
  const count = (state: StoryState) => stories.filter((story) => story.state === state).length
  const others = (['ambiguous', 'frozen', 'frozen_elsewhere'] as const)
    .filter((state) => count(state) > 0)
    .map((state) => `${count(state)} ${STORY_STATE_LABELS[state].toLowerCase()}`)
  const all = `${stories.length} ${stories.length === 1 ? 'story' : 'stories'}`
  const lead =
    total > 0 ? `${plural(total, 'red test')} for ${red.filter(Boolean).length} of` : 'No red test for'
  return [`${lead} ${all}`, ...others].join(' · ')
}

/** A note as the authors and the person read it. */
export function noteInWords({ kind, about, quote, line, text }: Note): string {
  if (kind === 'reading') return `${about}${quote ? `, given ${quote}` : ''}, is read as: ${text}`
  if (kind === 'comment') return `On ${about}, line ${line} ("${quote?.trim()}"): ${text}`
  if (kind === 'rejection') return `${about} was rejected: ${text}`
  return about ? `On ${about}: ${text}` : text
}
