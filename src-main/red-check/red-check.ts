import { joinPath } from '@core/paths'
import { admissionProblem, pathProblem } from '@core/red-check/admission'
import { agreedOutcome, type TestFile, type TestResult } from '@core/red-check/outcome'
import { runnerGuide } from '@core/red-check/runners'
import { Refusal } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { checkoutFor } from '../worktrees/checkout'
import { openBench, type Bench, type Limits } from './bench'
import { sandboxProblem } from './sandbox'
import { locate, withScratch, type Tree } from './scratch'

export interface Options extends Limits {
  /** Called as each test begins. */
  onProgress?: (progress: { done: number; total: number; path: string }) => void
  /** `working` carries the uncommitted work over too. */
  tree?: Tree
}

const discard = (reason: string, output = ''): TestResult => ({
  outcome: 'unclassified',
  output,
  discarded: reason,
})

/** Runs each new test's command once without its file and twice with it, on HEAD unless told otherwise. */
export function redCheck(
  workspace: Workspace,
  folder: SpecFolder,
  tests: TestFile[],
  options: Options = {},
): Promise<TestResult[]> {
  return eachOnBench(workspace, folder, tests, { tree: 'head', ...options }, async (test, bench) => {
    const problem = admissionProblem(test, tests)
    if (problem) return discard(problem)
    if (bench.has(test.path) || workspace.files.stat(joinPath(folder.project, test.path)))
      return discard(`${test.path} exists already, and a test must be a new file.`)
    const failure = await bench.failureWithout(test)
    if (failure !== null) return discard('Its command fails even without the test file.', failure)
    const first = await bench.run(test)
    if (first.outcome === 'timeout') return first
    const second = await bench.run(test)
    const { output } = first.outcome === 'passed' ? second : first
    return { outcome: agreedOutcome(first.outcome, second.outcome), output }
  })
}

/** Runs each test once, as given, on a copy of the code as it is now. Its file never enters the checkout. */
export function runTests(
  workspace: Workspace,
  folder: SpecFolder,
  tests: TestFile[],
  options: Options = {},
): Promise<TestResult[]> {
  return eachOnBench(workspace, folder, tests, { tree: 'working', ...options }, async (test, bench) => {
    const problem = pathProblem(test.path)
    return problem ? discard(problem) : bench.run(test)
  })
}

/** For an author's prompt: the runner of the spec's project, how one file is run, and what counts as red. */
export const runnerGuideFor = ({ files }: Workspace, { project }: Pick<SpecFolder, 'project'>): string =>
  runnerGuide((path) => files.readTextIfPresent(joinPath(project, path)))

/** Refuses as the red check would, so that a caller can ask before an agent writes any test. */
export async function requireBench(workspace: Workspace, folder: SpecFolder): Promise<void> {
  await requireSandbox(workspace)
  await locate(checkoutFor(workspace, folder.path))
}

async function requireSandbox(workspace: Workspace): Promise<void> {
  requireTrust(workspace)
  const problem = await sandboxProblem()
  if (problem) throw new Refusal('missing-program', problem)
}

async function eachOnBench(
  workspace: Workspace,
  folder: SpecFolder,
  tests: TestFile[],
  { tree = 'head', onProgress, ...limits }: Options,
  judge: (test: TestFile, bench: Bench) => Promise<TestResult>,
): Promise<TestResult[]> {
  if (tests.length === 0) return []
  await requireSandbox(workspace)
  return withScratch(workspace, folder, tree, async (scratch) => {
    const bench = await openBench(scratch, folder, limits)
    const results: TestResult[] = []
    for (const test of tests) {
      onProgress?.({ done: results.length, total: tests.length, path: test.path })
      results.push(
        await judge(test, bench).catch((error: unknown) => {
          if (error instanceof Refusal && error.code === 'outside-folder') return discard(error.message)
          throw error
        }),
      )
    }
    return results
  })
}
