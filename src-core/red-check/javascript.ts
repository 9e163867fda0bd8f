import { withoutBom } from '../documents/lines'
import { listOf, objectOf, textOf } from '../record/stored'
import type { Outcome } from './outcome'
import { countIn, jsonOf, junitCases, passesOf, type Report } from './report'
import type { Project, Runner, Subject } from './runner'

const MISSING_MODULE =
  /(?:Cannot find (?:module|package)|Failed to resolve import|Failed to load url|Could not locate module) ['"]?([^'"\s]+)/
const MISSING_NAME =
  /does not provide an export named|Named export '.+' not found|TypeError.* is not a (?:function|constructor)|error TS2(?:305|339|551|614|724)\b/
const ASSERTION =
  /^[ \t]*(?:cause: |name: ')?(?:Jest)?AssertionError\b|^(?:Error: )?(?:expect\(|expect\.\w+\(|assert[.(]|Snapshot .* mismatched|promise (?:resolved|rejected) )/m
const BROKEN = /SyntaxError|Transform failed|Parse failure|PARSE_ERROR|invalid JS syntax|error TS\d+/
const TIMEOUT = /[Tt]est timed out|Exceeded timeout of/
/** A line of quoted source, which may hold any of the words above. */
const CODE_FRAME = /^[ \t]*(?:> *)?\d+ ?[|│].*$|^.*\n[ \t]*\^+$/gm
const ADVICE = 'Import code that is yet to be written by a relative path.'

export const manifestOf = ({ read }: Pick<Project, 'read'>): Record<string, unknown> =>
  jsonOf(withoutBom(read('package.json') ?? ''))

function kindOf(quoted: string, { project }: Subject): Outcome | null {
  const error = quoted.replace(CODE_FRAME, '')
  if (ASSERTION.test(error)) return 'assertion'
  const missing = MISSING_MODULE.exec(error)?.[1]
  if (missing) return isOwnModule(missing, project) ? 'absent' : 'collection_error'
  if (MISSING_NAME.test(error)) return 'absent'
  if (TIMEOUT.test(error)) return 'timeout'
  return BROKEN.test(error) ? 'build_error' : null
}

/** A path, the package's own name, or an alias of the project's. */
function isOwnModule(name: string, project: Project): boolean {
  if (name.includes('node_modules')) return false
  const [head = ''] = name.split('/')
  return (
    /^(?:[./#~]|@\/)/.test(name) ||
    `${name}/`.startsWith(`${textOf(manifestOf(project).name)}/`) ||
    ['tsconfig.json', 'jsconfig.json'].some((file) => project.read(file)?.includes(`"${head}/*"`))
  )
}

function usageOf(name: string, argv: string[], project: Project) {
  const manifest = manifestOf(project)
  const packages = { ...objectOf(manifest.dependencies), ...objectOf(manifest.devDependencies) }
  if (!(name in packages) && !textOf(objectOf(manifest.scripts).test)?.includes(name)) return null
  const path = `tests/example.test.${project.read('tsconfig.json') === null ? 'js' : 'ts'}`
  return { path, argv: [...argv, path], advice: ADVICE }
}

/** With no report, the whole output stands for the error. */
function summaryOf(output: string, passed: RegExp, failed: RegExp): Report {
  return {
    passed: countIn(output, passed),
    failures: countIn(output, failed) > 0 ? [output] : [],
    loadErrors: MISSING_MODULE.test(output) || BROKEN.test(output) ? [output] : [],
  }
}

export const vitest: Runner = {
  name: 'Vitest',
  command: /(?:^|[\s/])vitest(?:\.mjs)?(?:\s|$)/,
  usage: (project) => usageOf('vitest', ['npx', 'vitest', 'run'], project),
  reporting: (file) => ({ flags: ['--reporter=default', '--reporter=junit', `--outputFile.junit=${file}`] }),
  read({ report, output }) {
    const cases = junitCases(report)
    if (!cases) return summaryOf(output, /^ *Tests .*?(\d+) passed/gm, /^ *Tests +(\d+) failed/gm)
    // A file that does not load is one case, under the file's name.
    const errorsOf = (ofFile: boolean) =>
      cases
        .filter(({ name, classname }) => (name === classname) === ofFile)
        .flatMap(({ errors }) => errors.map(({ type, message }) => `${type}: ${message}`))
        .filter((error) => !error.includes('No test suite found'))
    return { passed: passesOf(cases), failures: errorsOf(false), loadErrors: errorsOf(true) }
  },
  kindOf,
}

export const jest: Runner = {
  name: 'Jest',
  command: /(?:^|[\s/])(?:jest(?:\.js)?|react-scripts test)(?:\s|$)/,
  usage: (project) => usageOf('jest', ['npx', 'jest', '--runTestsByPath'], project),
  reporting: (file) => ({ flags: ['--json', `--outputFile=${file}`, '--no-watchman'] }),
  read({ report, output }, { path }) {
    const { testResults, numPassedTests } = jsonOf(report)
    if (!testResults) return summaryOf(output, /^Tests:.*?(\d+) passed/gm, /^Tests: +(\d+) failed/gm)
    const files = listOf(testResults).map(objectOf)
    const isEmpty = (message: string) =>
      message.includes('must contain at least one test') || (/ENOENT/.test(message) && message.includes(path))
    return {
      passed: Number(numPassedTests) || 0,
      failures: files
        .flatMap(({ assertionResults }) => listOf(assertionResults))
        .flatMap((test) => listOf(objectOf(test).failureMessages).map(String)),
      loadErrors: files
        .filter(
          ({ status, assertionResults }) => status === 'failed' && listOf(assertionResults).length === 0,
        )
        .map(({ message }) => String(message))
        .filter((message) => !isEmpty(message)),
    }
  },
  kindOf,
}

export const nodeTest: Runner = {
  name: 'node:test',
  command: /(?:^|[\s/])(?:node|tsx)\s(?:.*\s)?--test(?:\s|$)/,
  usage(project) {
    if (project.read('package.json') === null) return null
    const path = 'test/example.test.js'
    return { path, argv: ['node', '--test', path], advice: ADVICE }
  },
  // Node reads no flag after a file's name, and refuses more reporters than destinations.
  reporting(file, command) {
    const reporters = [
      '--test-reporter=spec --test-reporter-destination=stdout',
      `--test-reporter=junit --test-reporter-destination="${file}"`,
    ]
    return command.includes('--test-reporter') ? {} : { env: { NODE_OPTIONS: reporters.join(' ') } }
  },
  read({ report, output }, { path }) {
    const cases = junitCases(report)
    if (!cases) return summaryOf(output, /^[#ℹ] pass (\d+)/gm, /^[#ℹ] fail (\d+)/gm)
    // A file that does not load, or holds no test, is one case under the file's name. Its error is only printed.
    const tests = cases.filter(({ name }) => !name.endsWith(path))
    const isUnloaded = cases.some(({ name, errors }) => name.endsWith(path) && errors.length > 0)
    return {
      passed: passesOf(tests),
      failures: tests.flatMap(({ skipped, errors }) => (skipped ? [] : errors.map(({ body }) => body))),
      loadErrors: isUnloaded ? [output] : [],
    }
  },
  kindOf,
}
