import { nameOf } from '../paths'
import type { TestFile } from './outcome'

const TEST_NAME = /^test[_-].+|[._-](?:test|spec)\.\w+$/i
const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__)\//i
const SOURCE = /\.(?:[cm]?[jt]sx?|py|rs|go)$/
/** Files that a runner loads for every test, and folders that are not the project's own code. */
const NEVER = /(?:^|\/)(?:\.[^/]*|node_modules|conftest\.py|__init__\.py)(?:\/|$)/i

/** Why a path cannot hold a new test, or null. */
export function pathProblem(path: string): string | null {
  if (/[\\:\p{Cc}]/u.test(path) || path.split('/').some((part) => ['', '.', '..'].includes(part)))
    return `${path} is not a plain path inside the project.`
  const isTest = TEST_NAME.test(nameOf(path)) || (TEST_FOLDER.test(path) && SOURCE.test(path))
  return isTest && !NEVER.test(path) ? null : `${path} is not the path of a test file.`
}

/** Why a test is not worth running among these, or null. */
export function admissionProblem(test: TestFile, all: TestFile[]): string | null {
  if (!test.argv[0] || test.argv.some((word) => word.includes('\0')))
    return 'It has no command that can be run.'
  const others = all.filter((other) => other !== test)
  const twin = others.find(({ argv }) => argv.join('\0') === test.argv.join('\0'))
  return (
    pathProblem(test.path) ??
    (others.some(({ path }) => path.toLowerCase() === test.path.toLowerCase())
      ? `Another test has the path ${test.path} too.`
      : twin
        ? `It shares its command with ${twin.path}, so a failure could be either's.`
        : null)
  )
}
