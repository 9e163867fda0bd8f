import { linesOf } from '../documents/lines'
import { tidyPath } from './glob'
import { LABEL, type LivingRequirement } from './living-spec'

export interface RequirementCoverage {
  /** Its `FR-n` id, or else its name. */
  id: string
  line: number
  covered: boolean
  /** The tests that it is mapped to, whether or not they exist. The line is in the coverage file. */
  tests: { reference: string; path: string; line: number; exists: boolean }[]
}

const DEFINED_ID = /^\s*(?:[-*+]|#+)\s+[*_]*(N?FR-?\d+)/i
const ID = /\b(N?FR)-?0*(\d+)\b/gi
/** A path, and perhaps a test in it: `::name`, or `::"a title"`. */
const REFERENCE = /([\p{L}\p{N}_.@/\\[\]()+-]+)(?:::(?:"([^"]+)"|([^\s,|`)]+)))?/gu
const TEST_PATH = /[._](test|spec)\.(?!md$)\w+$|(^|\/)(tests?|__tests__)\/.|(^|\/)test_\w+\.\w+$/

/** Whole words with a space on each side, without case, markup or punctuation. */
const wordsOf = (text: string): string =>
  ` ${text
    .normalize()
    .replace(ID, '$1$2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim()} `

/** Which requirements the coverage file maps to tests that are really there. */
export function coverageOf(
  requirements: LivingRequirement[],
  coverageText: string,
  testExists: (path: string, name?: string) => boolean,
): RequirementCoverage[] {
  const entries = requirements.flatMap(({ name, text, line }) => {
    const ids = text.split('\n').flatMap((source, offset) => {
      const id = DEFINED_ID.exec(source)?.[1]
      return id ? [{ id, line: line + offset }] : []
    })
    return (ids.length > 0 ? ids : [{ id: name.replace(LABEL, ''), line }]).map((entry) => ({
      ...entry,
      words: wordsOf(entry.id),
      tests: [] as RequirementCoverage['tests'],
    }))
  })
  const longestFirst = entries.toSorted((a, b) => b.words.length - a.words.length)

  for (const [index, source] of linesOf(coverageText).entries()) {
    const tests: RequirementCoverage['tests'] = []
    const rest = source
      .replaceAll('](', '] ')
      .replace(REFERENCE, (reference, typed: string, title?: string, id?: string) => {
        const path = tidyPath(typed.replace(/^[[(]+|[\]).]+$/g, ''))
        const name = title ?? id?.split('::').at(-1)
        if (!TEST_PATH.test(path) && !(name && path.includes('.'))) return reference
        tests.push({
          reference: name ? `${path}::${name}` : path,
          path,
          line: index + 1,
          exists: testExists(path, name),
        })
        return ' '
      })
    if (tests.length === 0) continue
    // A name is used up once it matches, so "Log in" is not covered by a line about "Log in with a key".
    let words = wordsOf(rest)
    for (const entry of longestFirst) {
      if (!words.includes(entry.words)) continue
      entry.tests.push(...tests)
      words = words.replace(entry.words, ' | ')
    }
  }
  return entries.map(({ id, line, tests }) => ({
    id,
    line,
    tests,
    covered: tests.some(({ exists }) => exists),
  }))
}
