import { linesOf } from '@core/documents/lines'
import { joinPath } from '@core/paths'
import { readReproduction, whyNoReproduction, withReproduction } from '@core/red-check/bug'
import type { Observation, Reproduction } from '@core/red-check/bug'
import { isRed, type TestFile, type TestResult } from '@core/red-check/outcome'
import { Refusal } from '@core/refusal'
import { storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { sha256 } from '../system/digest'
import { updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'

/** The record is read by people, in diffs. */
const KEPT_LINES = { passed: 10, failed: 30 }

// Loaded on use, because every turn's guards import this file.
const loadRedCheck = () => import('../red-check/red-check')

/** A checkout with other line endings holds the same test. */
export const digestOf = (content: string): string => sha256(linesOf(content).join('\n'))

export const reproductionOf = (folder: SpecFolder): Reproduction | null =>
  readReproduction(storedRecordOf(folder) ?? {})

/** Null when the file is gone. */
export const contentOf = ({ files }: Workspace, { project }: SpecFolder, { path }: Reproduction) =>
  files.readTextIfPresent(joinPath(project, path))

const observed = ({ outcome, output, discarded }: TestResult): Observation => ({
  outcome,
  output:
    discarded ??
    linesOf(output)
      .slice(-KEPT_LINES[outcome === 'passed' ? 'passed' : 'failed'])
      .join('\n'),
  at: new Date().toISOString(),
})

async function keep(workspace: Workspace, folder: SpecFolder, reproduction: Reproduction) {
  await updateRecord(workspace, folder, (record) => withReproduction(record, reproduction))
  return reproduction
}

const confirmed = ({ path, argv, content }: TestFile, red: TestResult): Reproduction => ({
  ...{ path, argv, digest: digestOf(content) },
  ...{ before: observed(red), after: null },
})

/** Puts a test in the project and the record if it is red on the code as it is. Otherwise it says why not. */
export async function admit(workspace: Workspace, folder: SpecFolder, test: TestFile, signal: AbortSignal) {
  const { redCheck } = await loadRedCheck()
  for (const result of await redCheck(workspace, folder, [test], { tree: 'working', signal })) {
    const reason = whyNoReproduction(result)
    if (reason) return { reason, output: result.output }
    // The record first: a test that is missing is written anew, but one that is unrecorded would be in the way.
    await keep(workspace, folder, confirmed(test, result))
    await workspace.files.write(joinPath(folder.project, test.path), test.content)
  }
  return null
}

/** The reproduction with its text. One that a person has edited counts again only if it is red on HEAD. */
export async function standingTest(workspace: Workspace, folder: SpecFolder, signal?: AbortSignal) {
  const reproduction = reproductionOf(folder)
  if (!reproduction) return null
  const { path, argv, digest } = reproduction
  const content = contentOf(workspace, folder, reproduction)
  if (content === null)
    throw new Refusal(
      'needs-person',
      `The reproduction ${path} is gone. Put it back, or run Implement for a new one.`,
    )
  const test = { path, argv, content }
  if (digestOf(content) === digest) return { test, reproduction }

  const { runTests } = await loadRedCheck()
  const [onHead] = await runTests(workspace, folder, [test], { tree: 'head', signal })
  if (onHead && isRed(onHead.outcome))
    return { test, reproduction: await keep(workspace, folder, confirmed(test, onHead)) }
  await keep(workspace, folder, { ...reproduction, after: null })
  throw new Refusal(
    'needs-person',
    `${path} has changed since it was confirmed red, and is not red on the last commit, so it proves nothing. Put it back as it was.`,
  )
}

/** Runs a bug's reproduction on the code as it is, and records how it ended. Null when there is none. */
export async function rerun(workspace: Workspace, folder: SpecFolder, signal?: AbortSignal) {
  const standing = await standingTest(workspace, folder, signal)
  if (!standing) return null
  const { runTests } = await loadRedCheck()
  const [result] = await runTests(workspace, folder, [standing.test], { signal })
  return keep(workspace, folder, { ...standing.reproduction, after: result ? observed(result) : null })
}
