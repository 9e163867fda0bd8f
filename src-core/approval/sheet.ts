import type { StoryTests } from '../acceptance/state'
import type { Task } from '../documents/document'
import type { SpecReview } from '../review/sign-off'
import { commandLine } from '../runs/command-line'
import { plural } from '../words'
import { isAmbiguous, whyDue, type Duty } from './duty'

/** What Approve and Run binds to. */
export interface Terms {
  spec: string
  requirements: { id: string; text: string; wording: string; isApproved: boolean }[]
  stories: SheetStory[]
  /** The open ones. */
  tasks: { text: string; details: string }[]
  /** What Specdesk itself runs, as the person and outside any sandbox. */
  commands: { when: string; command: string }[]
  /** What the `checks` grant allows. */
  grantable: string[]
}

export interface SheetStory {
  id: string
  title: string
  wording: string
  /** The red tests, which are frozen. */
  tests: { path: string; command: string; scenarios: string[] }[]
  manifest: string | null
  heldOut: { count: number; digest: string } | null
  /** What else to know of it, such as that the run writes its tests. */
  remark: string | null
}

export interface Sheet extends Terms {
  title: string
  /** The step that it starts. */
  step: string
  /** Why it is refused. */
  obstacles: string[]
  digest: string
}

export function sheetStory(story: StoryTests, duty: Duty): SheetStory {
  const { id, title, wording, red, manifest, heldOut, heldOutManifest } = story
  return {
    ...{ id, title, wording, manifest },
    tests: red.map(({ path, argv, scenarios }) => ({ path, command: commandLine(argv), scenarios })),
    heldOut: manifest && heldOutManifest ? { count: heldOut.length, digest: heldOutManifest } : null,
    remark: remarkOn(story, duty),
  }
}

function remarkOn(story: StoryTests, duty: Duty): string | null {
  if (duty === 'due') return `${whyDue(story)} The run writes its tests, which nobody reviews first.`
  if (story.red.length === 0) return 'It has no red test, so none holds the run to it.'
  if (story.state === 'frozen_elsewhere' && duty !== 'damaged')
    return `These take the place of the tests that ${story.oracle?.by ?? 'someone'} froze on another machine.`
  const tested = new Set(story.red.flatMap(({ scenarios }) => scenarios))
  const untested = story.scenarios.map(({ id }) => id).filter((id) => !tested.has(id))
  return untested.length > 0 ? `No red test cites ${untested.join(', ')}.` : null
}

/** What the spec itself has still open. */
export function obstaclesIn({ questions, requirements }: SpecReview, stories: StoryTests[], tasks: Task[]) {
  const idsOf = (items: { id: string }[]) => items.map(({ id }) => id).join(', ')
  const requested = requirements.filter(({ state }) => state === 'changes_requested')
  const ambiguous = stories.filter(isAmbiguous)
  const tampered = stories.filter(({ tampered, state }) => tampered && state !== 'frozen')
  return [
    questions.length > 0 &&
      `Answer ${plural(questions.length, 'open question')} first: ${questions[0]?.text}`,
    requested.length > 0 &&
      `A change is requested of ${idsOf(requested)}. Refine the spec, or clear the request.`,
    ambiguous.length > 0 &&
      `Two authors read ${idsOf(ambiguous)} differently. Pick a reading under Tests, or reword the story.`,
    tampered.length > 0 &&
      `The stored tests of ${idsOf(tampered)} were changed outside Specdesk. Write them again.`,
    tasks.length === 0 && 'This spec has no task. Run its Tasks step first.',
    tasks.length > 0 &&
      tasks.every(({ done }) => done) &&
      'Every task is ticked, so there is nothing to run.',
  ].filter((obstacle) => obstacle !== false)
}
