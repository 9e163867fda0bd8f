import { breachesInWords, isAmbiguous, tasksBefore, whyDue } from '@core/approval/duty'
import type { Task } from '@core/documents/document'
import { isRed, OUTCOME_WORDS } from '@core/red-check/outcome'
import { outcomeOf, Refusal } from '@core/refusal'
import { commandLine } from '@core/runs/command-line'
import { writeStoryTests } from '../acceptance/writing'
import {
  breachesOf,
  chargesOf,
  custodyOf,
  isHeld,
  isPlaced,
  mayHoldTests,
  place,
  withdraw,
  type Charge,
} from '../approval/custody'
import { frozenCommandsOf } from '../approval/findings'
import { observeBefore } from '../approval/proving'
import { trailersFor } from '../approval/trailers'
import { tasksOf } from '../record/task-list'
import { signOffGate } from '../sign-off/gate'
import { readSettings } from '../workspace/settings'
import { needsPerson, paragraphs, type Walk } from './walk'

function chargesIn({ workspace, folder }: Walk): Charge[] {
  try {
    return chargesOf(workspace, folder)
  } catch (error) {
    // A review.json that cannot be read holds up only a run that may have tests to keep.
    if (error instanceof Refusal && !mayHoldTests(workspace, folder)) return []
    throw error
  }
}

/**
 * Brings the spec's acceptance tests to where the work can go on: written if they are due, in place and confirmed red.
 * It gives the tasks that must be done before any more can be written.
 */
export async function holdTests(walk: Walk, step: string): Promise<Task[]> {
  const { workspace, folder } = walk
  const stories = chargesIn(walk)
  requireSettled(walk, stories)
  for (const { id, state, duty } of stories)
    if (state === 'written' && duty === 'none')
      walk.note(
        `The tests of ${id} are not frozen, so this run is not held to them. Approve and Run freezes them.`,
      )
  const kept = custodyOf(workspace, folder)
  if (kept.size === 0 && stories.every(({ duty }) => duty === 'none')) return []
  // No test is written or placed for a run that may not begin.
  await signOffGate.beforeTurn?.(workspace, { spec: folder, step, label: '', prompt: '' }, walk.stopped)

  for (const [id, { placed }] of kept) {
    const story = stories.find((one) => one.id === id)
    if (!placed || (story && (isHeld(story) || story.duty === 'damaged'))) continue
    const told = await withdraw(workspace, folder, id)
    if (told) walk.note(told)
  }
  const waiting: Task[][] = []
  for (const story of stories.filter(({ duty }) => duty === 'due')) {
    const first = tasksBefore(story, tasksOf(folder))
    if (first.length > 0) waiting.push(first)
    else await walk.once(`${step} tests ${story.id} ${story.wording}`, () => write(walk, story, step))
  }
  await putInPlace(walk, step)

  const held = chargesIn(walk).filter(isHeld)
  walk.tests = {
    words: held.length > 0 ? briefOn(walk, held) : '',
    commands: frozenCommandsOf(held),
    requireIntact: () => requireIntact(walk, held),
  }
  return waiting.sort((a, b) => a.length - b.length)[0] ?? []
}

function requireSettled({ workspace }: Walk, stories: Charge[]): void {
  const isGated = readSettings(workspace).settings['review.required']
  const story = stories.find((one) => one.duty === 'ambiguous' || (isGated && isAmbiguous(one)))
  if (story)
    throw needsPerson(
      `Two authors read ${story.id} differently. Pick a reading under Tests, or reword the story.`,
    )
}

async function write(walk: Walk, story: Charge, step: string): Promise<void> {
  const { id } = story
  await walk.raise(`${whyDue(story)} Its tests are written in the run, and nobody has reviewed them.`, step)
  const options = { choice: walk.journey.choice, tree: 'working', signal: walk.stopped } as const
  const written = await walk.doing(`Writing the tests of ${id}`, () =>
    outcomeOf(() => writeStoryTests(walk.workspace, walk.folder, id, options)),
  )
  walk.breathe()
  if (!written.ok) throw needsPerson(`The tests of ${id} could not be written. ${written.message}`)
  const stories = chargesIn(walk)
  const { duty } = stories.find((one) => one.id === id) ?? story
  requireSettled(walk, stories)
  if (duty === 'due')
    await walk.raise(`No test of ${id} came out red, so none shows that it was built.`, step)
}

async function putInPlace(walk: Walk, step: string): Promise<void> {
  const { workspace, folder } = walk
  const stories = chargesIn(walk)
  const isUnbegun = tasksOf(folder).every(({ done }) => !done)
  // With no work done, missing files tell of another branch or a discarded worktree, and the run starts over.
  const breaches = breachesOf(workspace, folder, stories)
  const faults = breaches.filter(({ path }) => !path || !isUnbegun || workspace.files.stat(path))
  if (faults.length > 0) throw needsPerson(breachesInWords(faults))

  const fresh = stories.filter(
    (story) =>
      (story.duty === 'frozen' || story.duty === 'unfrozen') &&
      (!isPlaced(story) || breaches.some((breach) => breach.story === story.id)),
  )
  if (fresh.length === 0) return
  const tests = await walk.doing('Confirming that the tests are red', () =>
    observeBefore(workspace, folder, fresh, walk.stopped),
  )
  for (const story of fresh) await place(workspace, folder, story)
  for (const { path, before } of tests.filter(({ before }) => !isRed(before)))
    await walk.raise(
      `${path} was not red before the work, so it is no evidence of it. ${OUTCOME_WORDS[before].meaning}`,
      step,
    )
  for (const story of fresh.filter(({ duty, oracle }) => duty === 'unfrozen' && oracle))
    walk.note(`${story.id} is held to tests that are not the frozen ones.`)
}

/** An agent may write its spec's folder, so rewording a story must be no way out of its tests. */
function requireIntact(walk: Walk, held: Charge[]): void {
  if (held.length === 0) return
  const now = chargesIn(walk)
  const stories = held.map((before) => {
    const story = now.find(({ id }) => id === before.id)
    if (story?.wording === before.wording) return story
    throw needsPerson(
      `${before.id} was reworded during the run, so its tests no longer hold. Put its words back, or resume to have new tests written.`,
    )
  })
  const breaches = breachesOf(walk.workspace, walk.folder, stories)
  if (breaches.length > 0) throw needsPerson(breachesInWords(breaches))
  const changed = stories.find((story) => !isHeld(story))
  if (changed)
    throw needsPerson(
      `The stored tests of ${changed.id} changed during the run. Look at them under Tests, then resume.`,
    )
}

function briefOn(walk: Walk, held: Charge[]): string {
  const tests = held.flatMap(({ id, red }) =>
    red.map(({ path, argv }) => `- ${id}: ${path}, run with \`${commandLine(argv)}\``),
  )
  const trailers = trailersFor(walk.workspace, walk.folder)
  return paragraphs(
    walk.prompt('frozen-tests', { tests: tests.join('\n') }),
    trailers.length > 0 && `If you are told to commit, end each message with:\n\n${trailers.join('\n')}`,
  )
}
