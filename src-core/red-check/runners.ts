import { nameOf } from '../paths'
import { objectOf, textOf } from '../record/stored'
import { cargo } from './cargo'
import { go } from './go'
import { jest, manifestOf, nodeTest, vitest } from './javascript'
import type { Outcome } from './outcome'
import { pytest } from './pytest'
import type { Project, Ran, Runner, Subject } from './runner'

/** node:test is last, because any package.json will do for it. */
const RUNNERS = [vitest, jest, pytest, cargo, go, nodeTest]
const PACKAGE_MANAGERS = ['npm', 'pnpm', 'yarn']
/** What a shell exits with when it finds no such program. */
const NOT_INSTALLED = 127
/** The first that any error has is the outcome: one broken part makes the whole file no evidence. */
const PRECEDENCE: Outcome[] = ['build_error', 'collection_error', 'timeout', 'assertion', 'absent']

export interface RunnerUsage {
  runner: string
  /** An example of a test's path, and the command that runs that file alone. */
  path: string
  argv: string[]
  advice: string
}

/** The runners that a project uses, the likeliest first. `read` gives a file of the project, or null. */
export function runnersOf(read: Project['read']): RunnerUsage[] {
  const found = RUNNERS.flatMap((runner) => {
    const usage = runner.usage({ read, owns: () => false })
    return usage ? { runner: runner.name, ...usage } : []
  })
  const hasOwnRunner = found.some(({ runner }) => runner === vitest.name || runner === jest.name)
  return found.filter(({ runner }) => !hasOwnRunner || runner !== nodeTest.name)
}

/** For the prompt of whoever writes a test: how it is run, and what counts as red. */
export function runnerGuide(read: Project['read']): string {
  const lines = runnersOf(read).map(
    ({ runner, path, argv, advice }) =>
      `The project uses ${runner}. A test at ${path} is run alone by ${JSON.stringify(argv)}. ${advice}`,
  )
  return [
    ...(lines.length > 0
      ? lines
      : [`Use one of these runners: ${RUNNERS.map(({ name }) => name).join(', ')}.`]),
    'Follow the place and the style of the tests that exist. Each test is one new file with a command of its own, which starts in the project with no shell and no network. Use only packages that are installed.',
    'A test counts only if it fails on an assertion, or on a module, export or name that is yet to be written. Where the code throws today, assert that it does not.',
  ].join('\n')
}

/** A test's command with what makes its runner write a report. The runner is null where it is none of ours. */
export function invocationOf(argv: string[], project: Project, reportFile: string) {
  const script = scriptOf(argv, project)
  const command = script ?? argv.join(' ')
  const runner = RUNNERS.find((runner) => runner.command.test(command)) ?? null
  const { flags = [], env = {} } = runner?.reporting(reportFile, command) ?? {}
  // npm keeps for itself the flags that come before a `--`.
  const keepsFlags = nameOf(argv[0] ?? '') === 'npm' && flags.length > 0 && !argv.includes('--')
  return { runner, env, argv: [...argv, ...(keepsFlags ? ['--'] : []), ...flags] }
}

/** What `npm test` and its like stand for. */
function scriptOf([program = '', ...words]: string[], project: Project): string | null {
  if (!PACKAGE_MANAGERS.includes(nameOf(program))) return null
  const [name = ''] = words.filter((word) => !word.startsWith('-') && word !== 'run')
  return textOf(objectOf(manifestOf(project).scripts)[name === 't' ? 'test' : name])
}

/** How one run ended: by the runner's report, else by what it printed, else by its exit status. */
export function outcomeOfRun(runner: Runner | null, ran: Ran, subject: Subject): Outcome {
  if (ran.timedOut) return 'timeout'
  // An exit code of 0 alone is no pass: `npm test` gives it too once its script is emptied.
  if (!runner) return ran.exitCode === 0 ? 'no_tests' : 'unclassified'
  const { passed, failures, loadErrors } = runner.read(ran, subject)
  const kinds = [
    ...failures.map((error) => runner.kindOf(error, subject)),
    ...loadErrors.map((error) => runner.kindOf(error, subject) ?? 'collection_error'),
  ]
  if (kinds.length > 0) return PRECEDENCE.find((kind) => kinds.includes(kind)) ?? 'unclassified'
  if (ran.exitCode === NOT_INSTALLED) return 'collection_error'
  if (passed === 0) return 'no_tests'
  return ran.exitCode === 0 ? 'passed' : 'unclassified'
}

/** Most runners exit with an error when the named file is absent, so only what they report counts. */
export function failsWithoutFile(runner: Runner | null, ran: Ran, subject: Subject): boolean {
  if (!runner || ran.timedOut) return ran.timedOut
  const { failures, loadErrors } = runner.read(ran, subject)
  return failures.length + loadErrors.length > 0
}
