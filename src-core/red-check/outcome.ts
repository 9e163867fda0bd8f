export interface TestFile {
  /** From the spec's project, with `/`. */
  path: string
  content: string
  /** Runs just this file's tests, in the project, with no shell. */
  argv: string[]
}

export const OUTCOMES = [
  'assertion',
  'absent',
  'passed',
  'flaky',
  'build_error',
  'collection_error',
  'timeout',
  'no_tests',
  'unclassified',
] as const

export type Outcome = (typeof OUTCOMES)[number]

export interface TestResult {
  outcome: Outcome
  /** The end of what the runner printed. */
  output: string
  /** Why the test does not count. Its outcome is then never red. */
  discarded?: string
}

export const OUTCOME_WORDS: Record<Outcome, { label: string; meaning: string }> = {
  assertion: { label: 'Red', meaning: 'It fails on an assertion.' },
  absent: { label: 'Red', meaning: 'It fails on a name that is yet to be written.' },
  passed: { label: 'No evidence', meaning: 'It passes already.' },
  flaky: { label: 'Flaky', meaning: 'Two runs of it ended differently.' },
  build_error: { label: 'Does not build', meaning: 'It has a syntax or type error.' },
  collection_error: {
    label: 'Does not load',
    meaning: 'The runner could not load it, as when it needs a package that is not installed.',
  },
  timeout: { label: 'Timed out', meaning: 'It was stopped at its time limit.' },
  no_tests: { label: 'No tests ran', meaning: 'Its command ran no test that Specdesk could see.' },
  unclassified: { label: 'Unclear', meaning: 'It fails, but on neither an assertion nor a missing name.' },
}

/** Only these show that the code lacks what the test asks for. */
export const isRed = (outcome: Outcome): boolean => outcome === 'assertion' || outcome === 'absent'

export const agreedOutcome = (first: Outcome, second: Outcome): Outcome =>
  first === second ? first : 'flaky'
