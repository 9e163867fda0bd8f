import { XMLParser } from 'fast-xml-parser'
import { isObject, listOf, objectOf, textOf } from '../record/stored'

/** What a runner said of one run, whatever its format. */
export interface Report {
  passed: number
  /** The error of each test that failed. */
  failures: string[]
  /** The errors that kept a file from being built or loaded. */
  loadErrors: string[]
}

const LISTS = ['testsuites', 'testsuite', 'testcase', 'failure', 'error']

const parser = new XMLParser({
  ignoreAttributes: false,
  parseTagValue: false,
  htmlEntities: true,
  isArray: (name) => LISTS.includes(name),
})

export interface JunitCase {
  name: string
  classname: string
  skipped: boolean
  errors: { type: string; message: string; body: string }[]
}

/** The cases of a JUnit file, or null when the text is none. */
export function junitCases(xml: string | null): JunitCase[] | null {
  try {
    const root = objectOf(parser.parse(xml ?? '', true))
    return 'testsuites' in root || 'testsuite' in root ? casesUnder(root) : null
  } catch {
    return null
  }
}

function casesUnder(node: Record<string, unknown>): JunitCase[] {
  const own = listOf(node.testcase)
    .filter(isObject)
    .map((testcase) => ({
      name: textOf(testcase['@_name']) ?? '',
      classname: textOf(testcase['@_classname']) ?? '',
      skipped: 'skipped' in testcase,
      errors: [...listOf(testcase.failure), ...listOf(testcase.error)].map((error) => ({
        type: textOf(objectOf(error)['@_type']) ?? '',
        message: textOf(objectOf(error)['@_message']) ?? '',
        body: textOf(error) ?? textOf(objectOf(error)['#text']) ?? '',
      })),
    }))
  const suites = [...listOf(node.testsuites), ...listOf(node.testsuite)].filter(isObject)
  return [...own, ...suites.flatMap(casesUnder)]
}

export const passesOf = (cases: JunitCase[]): number =>
  cases.filter(({ skipped, errors }) => !skipped && errors.length === 0).length

export function jsonOf(text: string | null): Record<string, unknown> {
  try {
    return objectOf(JSON.parse(text ?? ''))
  } catch {
    return {}
  }
}

/** The number that a runner's summary gives, summed where it prints several. */
export const countIn = (output: string, pattern: RegExp): number =>
  [...output.matchAll(pattern)].reduce((sum, [, count]) => sum + Number(count), 0)
