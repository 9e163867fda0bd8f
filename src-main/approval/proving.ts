import { breachesInWords, whyDue, type Breach } from '@core/approval/duty'
import { OBSERVED_KEY, tallyInWords, tallyOf, type Observation, type Tally } from '@core/approval/observed'
import { addRunCheck } from '@core/record/capture'
import { listOf, objectOf } from '@core/record/stored'
import type { Outcome, TestResult } from '@core/red-check/outcome'
import { commandLine } from '@core/runs/command-line'
import { storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { runTests } from '../red-check/red-check'
import { updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import { breachesOf, chargesOf, isHeld, keep, type Charge } from './custody'

const CHECK_NAME = 'Acceptance tests'

export interface Proof extends Tally {
  /** The visible tests that are not green. Of the held-out ones there are only counts. */
  failures: { path: string; command: string; outcome: Outcome; output: string }[]
  breaches: Breach[]
  passed: boolean
  summary: string
}

/** How each of a story's tests ended on the code as it is now. They run as stored, whatever the checkout holds. */
async function runOf(workspace: Workspace, folder: SpecFolder, tests: Charge['red'][], signal?: AbortSignal) {
  const results = await runTests(workspace, folder, tests.flat(), { signal })
  return tests.map(({ length }) => results.splice(0, length))
}

function observation(
  story: Charge,
  before: Outcome[],
  now: TestResult[],
  heldOut: TestResult[],
): Observation {
  return {
    runner: 'specdesk',
    wording: story.wording,
    manifest: story.manifest ?? '',
    frozen: story.duty === 'frozen',
    tests: story.red.map(({ path, requirements, outcome }, index) => ({
      path,
      requirements: requirements.length > 0 ? requirements : story.ownRequirements,
      before: before[index] ?? outcome,
      now: now[index]?.outcome ?? null,
    })),
    heldOut:
      heldOut.length > 0
        ? { passed: heldOut.filter(({ outcome }) => outcome === 'passed').length, total: heldOut.length }
        : null,
    at: new Date().toISOString(),
  }
}

async function note(workspace: Workspace, folder: SpecFolder, seen: (readonly [string, Observation])[]) {
  keep(workspace, folder, Object.fromEntries(seen.map(([id, observed]) => [id, { observed }])))
  await updateRecord(workspace, folder, (record) => ({
    ...record,
    [OBSERVED_KEY]: { ...objectOf(record[OBSERVED_KEY]), ...Object.fromEntries(seen) },
  }))
}

/** Runs the stories' tests before their work, and records how each ended. */
export async function observeBefore(
  workspace: Workspace,
  folder: SpecFolder,
  stories: Charge[],
  signal: AbortSignal,
) {
  const results = await runOf(
    workspace,
    folder,
    stories.map(({ red }) => red),
    signal,
  )
  const seen = stories.map((story, index) => {
    const before = (results[index] ?? []).map(({ outcome }) => outcome)
    return [story.id, observation(story, before, [], [])] as const
  })
  await note(workspace, folder, seen)
  return seen.flatMap(([, { tests }]) => tests)
}

/** Runs the tests that bind a spec, the held-out ones too, and records the result. Null where it has none. */
export async function proveSpec(
  workspace: Workspace,
  folder: SpecFolder,
  signal?: AbortSignal,
): Promise<Proof | null> {
  const all = chargesOf(workspace, folder)
  const stories = all.filter((story) => isHeld(story) || story.duty === 'damaged')
  const skipped = all.flatMap((story) =>
    story.oracle && !stories.includes(story) ? `${whyDue(story)} None of its tests was run.` : [],
  )
  if (stories.length === 0) {
    await dropCheck(workspace, folder)
    if (skipped.length === 0) return null
    return { ...tallyOf([]), failures: [], breaches: [], passed: true, summary: skipped.join(' ') }
  }
  const held = stories.filter(isHeld)
  const started = Date.now()
  const visible = await runOf(
    workspace,
    folder,
    held.map(({ red }) => red),
    signal,
  )
  // Apart, so that nothing of theirs can reach a visible test's output.
  const hidden = await runOf(
    workspace,
    folder,
    held.map(({ heldOut }) => heldOut),
    signal,
  )

  const seen = held.map((story, index) => {
    const { observed } = story.custody
    const earlier = observed?.manifest === story.manifest ? observed.tests : []
    const before = story.red.map(
      ({ path, outcome }) => earlier.find((one) => one.path === path)?.before ?? outcome,
    )
    return [story.id, observation(story, before, visible[index] ?? [], hidden[index] ?? [])] as const
  })
  const results = visible.flat()
  const failures = held
    .flatMap(({ red }) => red)
    .flatMap(({ path, argv }, index) => {
      const { outcome = 'unclassified', output = '' } = results[index] ?? {}
      return outcome === 'passed' ? [] : { path, command: commandLine(argv), outcome, output }
    })
  const tally = tallyOf(seen.map(([, one]) => one))
  const breaches = breachesOf(workspace, folder, stories)
  const passed = failures.length + breaches.length === 0 && tally.heldOut.passed === tally.heldOut.total
  const summary = [
    held.length > 0 && tallyInWords(tally),
    breaches.length > 0 && breachesInWords(breaches),
    ...skipped,
  ]
    .filter(Boolean)
    .join(' ')

  await note(workspace, folder, seen)
  await updateRecord(workspace, folder, (record) =>
    addRunCheck(record, {
      what: CHECK_NAME,
      command: 'specdesk verify',
      result: summary,
      exitCode: passed ? 0 : 1,
      durationSeconds: Math.round((Date.now() - started) / 100) / 10,
      at: new Date().toISOString(),
    }),
  )
  return { ...tally, failures, breaches, passed, summary }
}

/** A failure of tests that no longer bind the spec would otherwise stand for ever. */
async function dropCheck(workspace: Workspace, folder: SpecFolder): Promise<void> {
  const isStale = (check: unknown) => objectOf(check).what === CHECK_NAME && objectOf(check).exitCode === 1
  if (!listOf(storedRecordOf(folder)?.verified).some(isStale)) return
  await updateRecord(workspace, folder, (record) => ({
    ...record,
    verified: listOf(record.verified).filter((check) => !isStale(check)),
  }))
}
