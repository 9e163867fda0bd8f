import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { LONGEST_TEST } from '@core/acceptance/reply'
import {
  commentedTestsOf,
  conflictNamed,
  draftToReview,
  quoteOf,
  requireUnfrozen,
  testNamed,
  withoutTests,
  withReading,
} from '@core/acceptance/review'
import { lacksTests, NO_STORIES, readingInWords } from '@core/acceptance/shown'
import type { StoryTests } from '@core/acceptance/state'
import type { Note, StoredStory } from '@core/acceptance/stored'
import { storyNamed } from '@core/acceptance/stories'
import { linesOf, withoutBom } from '@core/documents/lines'
import { requireOpen } from '@core/record/status'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { requireIdle, stopJobs } from '../acceptance/jobs'
import { openTasksOf, ownPathOf, shownTestsOf } from '../acceptance/showing'
import { changeStory, sealed, storiesOf } from '../acceptance/stories'
import { requirePerson } from '../workspace/agent-guard'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

const name = z.string().trim().min(1)
const words = (missing: string) => z.string().trim().min(1, missing).max(4000)
const oneStory = { spec: specName, story: name }
const oneTest = { spec: specName, test: name }

const loadWriting = () => import('../acceptance/writing')

/** The spec and its stories, for a person who is about to change their tests. */
function forReview(workspace: Workspace, spec: string): { folder: SpecFolder; stories: StoryTests[] } {
  requirePerson('review the acceptance tests')
  const folder = specNamed(workspace, spec)
  requireOpen(describeSpec(folder).status)
  const refusal = ownPathOf(folder)
  if (refusal) throw new Refusal('not-allowed', refusal)
  return { folder, stories: storiesOf(workspace, folder) }
}

/** Changes a story that no author is working on. */
function review(
  workspace: Workspace,
  folder: SpecFolder,
  id: string,
  change: (story: StoryTests) => StoredStory,
) {
  requireIdle(workspace, folder, id)
  return changeStory(workspace, folder, id, change)
}

const withNote = (
  { stored, wording }: StoryTests,
  note: Pick<Note, 'kind' | 'about' | 'text' | 'quote' | 'line'>,
): StoredStory => ({
  ...stored,
  notes: [...stored.notes, { id: randomUUID().slice(0, 8), ...note, wording, pending: true }],
})

/** Each story with its state and its visible tests. */
export const show = operation({ spec: specName, story: name.optional() }, ({ spec, story }, workspace) => {
  const shown = shownTestsOf(workspace, specNamed(workspace, spec))
  return story && !shown.refusal ? { ...shown, stories: [storyNamed(shown.stories, story)] } : shown
})

/** Has the named stories' tests written, or with none named those of every story that lacks them. */
export const write = operation(
  { spec: specName, stories: z.array(name).default([]), heldOut: z.boolean().optional() },
  async ({ spec, stories: named, heldOut }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    if (stories.length === 0) throw new Refusal('not-found', NO_STORIES)
    const chosen =
      named.length > 0 ? named.map((one) => storyNamed(stories, one)) : stories.filter(lacksTests)
    chosen.forEach(requireUnfrozen)
    const ids = [...new Set(chosen.map(({ id }) => id))]
    if (heldOut !== undefined)
      for (const id of ids)
        await review(workspace, folder, id, ({ stored }) => ({ ...stored, wantsHeldOut: heldOut }))
    await (await loadWriting()).writeStories(workspace, folder, ids)
  },
)

export const stop = operation({ spec: specName }, ({ spec }, workspace) =>
  stopJobs(workspace, specNamed(workspace, spec)),
)

export const reject = operation(
  { ...oneTest, reason: words('say why, for the next author') },
  async ({ spec, test: path, reason }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    await review(workspace, folder, testNamed(stories, path).story.id, (story) => {
      const { test } = testNamed([story], path)
      const draft = withoutTests(draftToReview(story), [test], `You rejected it: ${reason}`)
      const note = { kind: 'rejection', about: test.path, quote: quoteOf(test), text: reason } as const
      return { ...withNote(story, note), draft: sealed(draft) }
    })
  },
)

/** Has one test, or all of a story's, written anew with a comment. */
export const ask = operation(
  { spec: specName, subject: name, text: words('say what should change') },
  async ({ spec, subject, text }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    const isTest = /\.[a-z]+$/i.test(subject) && !stories.some(({ id }) => id === subject)
    const { story, test } = isTest ? testNamed(stories, subject) : { story: storyNamed(stories, subject) }
    await review(workspace, folder, story.id, (now) => {
      if (test) draftToReview(now)
      else requireUnfrozen(now)
      return withNote(now, { kind: 'request', about: test?.path ?? null, quote: test && quoteOf(test), text })
    })
    const { writeStoryTests } = await loadWriting()
    await writeStoryTests(workspace, folder, story.id, { only: test && { paths: [test.path] } })
  },
)

/** A comment on a test's line, which waits for `send`. `quote` is the line as the person saw it. */
export const comment = operation(
  {
    ...oneTest,
    line: z.int().positive(),
    quote: z.string().optional(),
    text: words('a comment needs some words'),
  },
  async ({ spec, test: path, line, text, ...seen }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    await changeStory(workspace, folder, testNamed(stories, path).story.id, (story) => {
      draftToReview(story)
      const { test } = testNamed([story], path)
      const quote = seen.quote ?? linesOf(test.content.trimEnd())[line - 1]
      if (quote === undefined) throw new Refusal('bad-input', `${test.path} has no line ${line}.`)
      return withNote(story, { kind: 'comment', about: test.path, line, quote, text })
    })
  },
)

/** Has each test with a pending comment written anew. */
export const send = operation({ spec: specName }, async ({ spec }, workspace) => {
  const { folder, stories } = forReview(workspace, spec)
  const commented = stories.filter((story) => commentedTestsOf(story).length > 0)
  if (commented.length === 0) throw new Refusal('not-found', 'No test has a pending comment.')
  const { writeStories } = await loadWriting()
  await writeStories(
    workspace,
    folder,
    commented.map(({ id }) => id),
    { onlyCommented: true },
  )
})

/** Takes a reason, a comment or a reading back, so that no later author is told of it. */
export const forget = operation({ spec: specName, id: name }, async ({ spec, id }, workspace) => {
  const { folder, stories } = forReview(workspace, spec)
  const story = stories.find(({ stored }) => stored.notes.some((note) => note.id === id))
  if (!story) throw new Refusal('not-found', `There is no remark "${id}". \`specdesk tests\` lists them.`)
  await changeStory(workspace, folder, story.id, ({ stored }) => ({
    ...stored,
    notes: stored.notes.filter((note) => note.id !== id),
  }))
})

/** Replaces a test's content with the person's own, and checks it again. */
export const edit = operation(
  { ...oneTest, content: z.string().max(LONGEST_TEST).regex(/\S/, 'the test is empty. Reject it instead') },
  async ({ spec, test: path, content }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    const { story, test } = testNamed(stories, path)
    draftToReview(story)
    const edited = { ...test, content: linesOf(withoutBom(content)).join('\n') }
    await (await loadWriting()).editTest(workspace, folder, story.id, edited)
  },
)

/** Settles a conflict between the authors. Reading B has the tests of its scenario written anew. */
export const pick = operation(
  {
    ...oneStory,
    reading: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['a', 'b'])),
    conflict: z.int().optional(),
  },
  async ({ spec, story: named, reading, conflict: number }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    const { id } = storyNamed(stories, named)
    let scenarios: string[] = []
    await review(workspace, folder, id, (story) => {
      const before = draftToReview(story)
      const conflict = conflictNamed(story, number)
      const draft = withReading(before, conflict, reading)
      const lost = before.tests
        .filter((test) => !draft.tests.includes(test))
        .flatMap((test) => test.scenarios)
      if (reading === 'b')
        scenarios = [...new Set([conflict.scenario, ...lost])].filter(
          (one) => one !== conflict.scenario || !conflict.b.untestable,
        )
      const text = readingInWords(conflict, reading)
      const note = { kind: 'reading', about: conflict.scenario, quote: conflict.given, text } as const
      return { ...withNote(story, note), draft: sealed(draft) }
    })
    if (scenarios.length > 0)
      await (await loadWriting()).writeStoryTests(workspace, folder, id, { only: { scenarios } })
  },
)

/** Sets the task at which a run writes a story's tests. Null revokes it. */
export const writeAt = operation(
  { ...oneStory, task: name.nullable() },
  async ({ spec, story: named, task: typed }, workspace) => {
    const { folder, stories } = forReview(workspace, spec)
    const task = openTasksOf(folder).find(({ id }) => id.toLowerCase() === typed?.toLowerCase())?.id
    if (typed !== null && !task) throw new Refusal('not-found', `This spec has no open task "${typed}".`)
    await changeStory(workspace, folder, storyNamed(stories, named).id, (story) => {
      if (task) requireUnfrozen(story)
      return { ...story.stored, task }
    })
  },
)
