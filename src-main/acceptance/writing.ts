import { clashOf } from '@core/acceptance/reply'
import { commentedTestsOf, draftToReview, requireUnfrozen, withoutTests } from '@core/acceptance/review'
import type { StoryTests } from '@core/acceptance/state'
import type { AcceptanceTest, Draft } from '@core/acceptance/stored'
import { storyNamed } from '@core/acceptance/stories'
import { groupBy } from '@core/groups'
import { messageOf, outcomeOf, Refusal, type Outcome } from '@core/refusal'
import type { Choice } from '@core/runs/choice'
import type { SpecFolder } from '@core/specs/spec'
import { sandboxProblem } from '../red-check/sandbox'
import type { Tree } from '../red-check/scratch'
import { readSettings } from '../workspace/settings'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { redChecked, redraftedPart, testsOfOthers, wholeDraft, type Part, type Round } from './drafting'
import { withJob, type Job } from './jobs'
import { changeStory, sealed, storiesOf } from './stories'

export interface WritingOptions {
  signal?: AbortSignal
  /** What the red check runs on. `working` has the uncommitted work too, as a run needs at a task. */
  tree?: Tree
  /** Who writes, where a run was given its own agent. */
  choice?: Choice
  only?: Part
}

/** So many stories are written at once, each by up to two authors. */
const AT_ONCE = 2

const storyIn = (workspace: Workspace, folder: SpecFolder, id: string) =>
  storyNamed(storiesOf(workspace, folder), id)

function roundOf(
  workspace: Workspace,
  folder: SpecFolder,
  id: string,
  job: Job,
  { tree, choice }: WritingOptions = {},
): Round {
  const { settings } = readSettings(workspace)
  const story = storyIn(workspace, folder, id)
  const heldOut = story.stored.wantsHeldOut ?? settings['tests.heldOut']
  return { ...job, workspace, folder, story, tree, choice, authors: settings['tests.authors'], heldOut }
}

/** No author is paid for tests that could not be checked. */
async function requireRedCheck(workspace: Workspace): Promise<void> {
  requireTrust(workspace)
  const problem = await sandboxProblem()
  if (problem) throw new Refusal('missing-program', problem)
}

/** Stores a round's draft, unless the story was reworded, frozen or changed from another process meanwhile. */
function store(round: Round, draft: Draft, isTold: boolean): Promise<void> {
  const { workspace, folder, story } = round
  return changeStory(workspace, folder, story.id, (now) => {
    if (now.state === 'frozen') requireUnfrozen(now)
    if (now.wording !== story.wording)
      throw new Refusal('conflict', `${story.id} was reworded meanwhile. Write its tests again.`)
    if (JSON.stringify(now.stored.draft) !== JSON.stringify(story.stored.draft))
      throw new Refusal(
        'conflict',
        `The tests of ${story.id} were changed meanwhile. Look at them, then try again.`,
      )
    const others = testsOfOthers(round)
    const clashing = draft.tests.filter((test) => clashOf(test, others))
    const told = new Set(isTold ? story.stored.notes.map(({ id }) => id) : [])
    // A comment waits until its own test is written anew.
    const isWaiting = (about: string | null) =>
      draft.tests.some((test) => test.path === about && story.draft?.tests.includes(test))
    return {
      ...now.stored,
      draft: sealed(withoutTests(draft, clashing, "Another story's test has its path or its command.")),
      failure: undefined,
      notes: now.stored.notes.map((note) =>
        told.has(note.id) && !isWaiting(note.about) ? { ...note, pending: false } : note,
      ),
    }
  })
}

async function writeRound(round: Round, only?: Part): Promise<void> {
  const { workspace, folder, story, signal } = round
  signal.throwIfAborted()
  if (story.state === 'frozen') requireUnfrozen(story)
  if (story.scenarios.length === 0)
    throw new Refusal(
      'not-found',
      `${story.id} has no scenario for a test to cite. Add one with Given, When and Then.`,
    )
  try {
    await store(
      round,
      await (only ? redraftedPart(round, draftToReview(story), only) : wholeDraft(round)),
      true,
    )
  } catch (error) {
    signal.throwIfAborted()
    const failure = messageOf(error)
    await changeStory(workspace, folder, story.id, ({ state, stored }) =>
      state === 'frozen' ? stored : { ...stored, failure },
    )
    throw error
  }
}

/**
 * Has a story's tests written and checked, and gives the story as it then is. A failure keeps the earlier tests.
 * A story that was frozen on another machine gets tests of this machine's own, and stays `frozen_elsewhere`.
 */
export async function writeStoryTests(
  workspace: Workspace,
  folder: SpecFolder,
  id: string,
  options: WritingOptions = {},
): Promise<StoryTests> {
  await withJob(workspace, folder, id, options.signal, async (job) => {
    await requireRedCheck(workspace)
    await writeRound(roundOf(workspace, folder, id, job, options), options.only)
  })
  return storyIn(workspace, folder, id)
}

/** One story's failure does not hold up the others. They are reported together at the end. */
export async function writeStories(
  workspace: Workspace,
  folder: SpecFolder,
  ids: string[],
  { onlyCommented = false } = {},
): Promise<void> {
  if (ids.length === 0) return
  await requireRedCheck(workspace)
  const begun: Promise<Outcome<void>>[] = []
  for (const id of ids) {
    const turn = begun.at(-AT_ONCE)
    const work = async (job: Job) => {
      await turn
      const round = roundOf(workspace, folder, id, job)
      await writeRound(round, onlyCommented ? { paths: commentedTestsOf(round.story) } : undefined)
    }
    begun.push(outcomeOf(() => withJob(workspace, folder, id, undefined, work)))
  }
  const outcomes = await Promise.all(begun)
  const failures = outcomes.flatMap((outcome, index) => (outcome.ok ? [] : { ...outcome, id: ids[index] }))
  const lines = [...groupBy(failures, ({ message }) => message)].map(
    ([message, same]) => `${same.map(({ id }) => id).join(', ')}: ${message}`,
  )
  if (failures[0]) throw new Refusal(failures[0].code, lines.join('\n'))
}

/** Stores a person's version of a test, with the outcome of its own red check. */
export function editTest(
  workspace: Workspace,
  folder: SpecFolder,
  id: string,
  edited: AcceptanceTest,
): Promise<void> {
  return withJob(workspace, folder, id, undefined, async (job) => {
    const round = roundOf(workspace, folder, id, job)
    const draft = draftToReview(round.story)
    const { tests, discarded } = await redChecked(round, [edited])
    const [checked] = tests
    if (!checked) throw new Refusal('failed', `The edit cannot be checked. ${discarded[0]?.reason}`)
    const replace = (test: AcceptanceTest) =>
      test.path === edited.path ? { ...checked, edited: true } : test
    await store(round, { ...draft, tests: draft.tests.map(replace) }, false)
  })
}
