import type { Brief } from '@core/acceptance/brief'
import { conflictsBetween, MOST_TESTS, sift, type Candidate, type Reply } from '@core/acceptance/reply'
import { asDiscarded, withEarlierPicks } from '@core/acceptance/review'
import type { StoryTests } from '@core/acceptance/state'
import type { AcceptanceTest, Draft } from '@core/acceptance/stored'
import { relativeTo } from '@core/paths'
import { isRed } from '@core/red-check/outcome'
import { outcomeOf, Refusal } from '@core/refusal'
import { signablesOf } from '@core/review/sign-off-subjects'
import type { Choice } from '@core/runs/choice'
import type { SpecFolder } from '@core/specs/spec'
import { redCheck, runnerGuideFor } from '../red-check/red-check'
import type { Tree } from '../red-check/scratch'
import type { Workspace } from '../workspace/workspace'
import { askAuthor } from './authors'
import type { Job } from './jobs'
import { storiesOf } from './stories'

/** One round of work on a story's tests. */
export interface Round extends Job {
  workspace: Workspace
  folder: SpecFolder
  story: StoryTests
  tree?: Tree
  choice?: Choice
  authors: number
  heldOut: boolean
}

/** A part of a story's tests: those at these paths, and new ones for these scenarios. */
export interface Part {
  paths?: string[]
  scenarios?: string[]
}

/** What stands for them among the discarded, since their paths are not shown. */
const HELD_OUT = 'the held-out tests'

type Checked = Pick<Draft, 'tests' | 'discarded'>

export const testsOfOthers = ({ workspace, folder, story }: Round): AcceptanceTest[] =>
  storiesOf(workspace, folder).flatMap(({ id, draft }) => (id === story.id ? [] : (draft?.tests ?? [])))

function briefFor(round: Round, author: Brief['author'], wanted: string[], kept: Candidate[]): Brief {
  const { workspace, folder, story } = round
  return {
    author,
    story,
    spec: relativeTo(folder.project, folder.path),
    requirements: signablesOf(folder),
    runner: runnerGuideFor(workspace, folder),
    wanted,
    room: author === 'the held-out author' ? MOST_TESTS : MOST_TESTS - kept.length,
    kept,
    taken: [...testsOfOthers(round), ...kept].map(({ path }) => path),
    undecided: [],
  }
}

export async function redChecked(
  round: Round,
  candidates: Candidate[],
  label = 'Red check',
): Promise<Checked> {
  const { workspace, folder, signal, tree, report } = round
  const results = await redCheck(workspace, folder, candidates, {
    signal,
    tree,
    onProgress: ({ done, total }) => report(`${label}, ${done + 1} of ${total}`),
  })
  signal.throwIfAborted()
  const checked: Checked = { tests: [], discarded: [] }
  for (const [index, { discarded, ...result }] of results.entries()) {
    const test = candidates[index] as Candidate
    if (discarded) checked.discarded.push({ path: test.path, reason: discarded })
    else checked.tests.push({ ...test, ...result })
  }
  return checked
}

async function admitted(round: Round, brief: Brief, reply: Reply, label?: string): Promise<Checked> {
  const { kept, discarded } = sift(reply.tests, {
    story: round.story,
    requirements: brief.requirements.map(({ id }) => id),
    taken: [...testsOfOthers(round), ...brief.kept],
    room: brief.room,
  })
  const checked = await redChecked(round, kept, label)
  return { ...checked, discarded: [...discarded, ...checked.discarded] }
}

/** Its author sees the visible tests, so that the two sets follow one reading. Its failure does not cost them. */
async function withHeldOut(round: Round, draft: Draft): Promise<Draft> {
  const wanted = new Set(draft.tests.flatMap(({ outcome, scenarios }) => (isRed(outcome) ? scenarios : [])))
  const without = {
    ...draft,
    heldOut: [],
    discarded: draft.discarded.filter(({ path }) => path !== HELD_OUT),
  }
  if (!round.heldOut || wanted.size === 0) return without
  round.report('Writing the held-out tests')
  const brief = briefFor(round, 'the held-out author', [...wanted], draft.tests)
  const written = await outcomeOf(async () => {
    const reply = await askAuthor(round.workspace, round.folder, brief, round)
    const { tests } = await admitted(round, brief, reply, 'Red check of the held-out tests')
    return tests.filter(({ outcome }) => isRed(outcome)).map((test) => ({ ...test, output: '' }))
  })
  round.signal.throwIfAborted()
  if (written.ok && written.value.length > 0) return { ...without, heldOut: written.value }
  const reason = written.ok ? 'None of them was red.' : written.message
  return { ...without, discarded: [...without.discarded, { path: HELD_OUT, reason }] }
}

/** Both at once. The first to fail stops the other, and neither outlives the call. */
async function askAuthors(round: Round, briefs: Brief[]): Promise<Reply[]> {
  const failed = new AbortController()
  const signal = AbortSignal.any([round.signal, failed.signal])
  const replies = briefs.map((brief) =>
    askAuthor(round.workspace, round.folder, brief, {
      signal,
      choice: round.choice,
      compared: briefs.length > 1,
    }),
  )
  try {
    return await Promise.all(replies)
  } finally {
    failed.abort()
    await Promise.allSettled(replies)
  }
}

/** All of a story's tests anew. What the person edited for these words stays. */
export async function wholeDraft(round: Round): Promise<Draft> {
  const { story, authors, report } = round
  const earlier = story.stored.draft
  const edited = earlier?.tests.filter((test) => test.edited) ?? []
  const kept = story.draft && !story.tampered ? edited.slice(0, MOST_TESTS - 1) : []
  const wanted = story.scenarios.map(({ id }) => id)
  const briefs = (['author A', 'author B'] as const)
    .slice(0, authors)
    .map((author) => briefFor(round, author, wanted, kept))
  report(authors > 1 ? 'Two authors are writing' : 'The author is writing')
  const [first, second] = (await askAuthors(round, briefs)) as [Reply, Reply?]
  const written = await admitted(round, briefs[0] as Brief, first)
  const tests = [...kept, ...written.tests]
  const conflicts = second ? conflictsBetween(first, second) : []
  return withHeldOut(round, {
    wording: story.wording,
    manifest: '',
    heldOutManifest: null,
    tests,
    heldOut: [],
    discarded: [
      ...(earlier?.discarded.filter(({ content }) => content) ?? []),
      ...edited
        .filter((test) => !kept.includes(test))
        .map((test) => asDiscarded(test, 'It was written anew.')),
      ...written.discarded,
    ],
    untestable: first.untestable,
    conflicts: withEarlierPicks(conflicts, story.stored.notes, story.wording),
    authors,
    writtenAt: Date.now(),
  })
}

/** The draft with a part written anew, by one author: the story's readings were compared before. */
export async function redraftedPart(round: Round, draft: Draft, part: Part): Promise<Draft> {
  const replaced = draft.tests.filter(({ path }) => part.paths?.includes(path))
  const kept = draft.tests.filter((test) => !replaced.includes(test))
  const wanted = [...new Set([...(part.scenarios ?? []), ...replaced.flatMap(({ scenarios }) => scenarios)])]
  if (kept.length >= MOST_TESTS)
    throw new Refusal('too-large', `A story has at most ${MOST_TESTS} tests. Reject one, then ask again.`)
  const undecided = draft.conflicts.filter(({ picked }) => !picked)
  const brief = { ...briefFor(round, 'author A', wanted, kept), undecided }
  round.report('The author is writing')
  const reply = await askAuthor(round.workspace, round.folder, brief, round)
  const written = await admitted(round, brief, reply)
  if (written.tests.length === 0) {
    const causes = [
      ...written.discarded.map(({ reason }) => reason),
      ...reply.untestable.map(({ why }) => why),
    ]
    throw new Refusal('failed', [`The author gave no test for ${wanted.join(', ')}.`, ...causes].join(' '))
  }
  const tests = [...kept, ...written.tests]
  return withHeldOut(round, {
    ...draft,
    tests,
    discarded: [
      ...draft.discarded.filter(({ path, content }) => content ?? !tests.some((test) => test.path === path)),
      ...replaced.filter(({ edited }) => edited).map((test) => asDiscarded(test, 'It was written anew.')),
      ...written.discarded,
    ],
    untestable: draft.untestable.filter(({ scenario }) => !wanted.includes(scenario)),
    writtenAt: Date.now(),
  })
}
