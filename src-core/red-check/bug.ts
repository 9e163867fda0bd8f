import { objectInAnswer } from '../model-json'
import { listOf, objectOf, textOf, type StoredRecord } from '../record/stored'
import { isRed, OUTCOME_WORDS, OUTCOMES, type Outcome, type TestFile, type TestResult } from './outcome'

/** A run of the reproduction that Specdesk made itself. */
export interface Observation {
  outcome: Outcome
  output: string
  at: string
}

/** The test that shows a bug. It is in the record only once it was seen red. */
export interface Reproduction extends Omit<TestFile, 'content'> {
  /** Of the text that was seen red. */
  digest: string
  before: Observation
  /** The latest run since. */
  after: Observation | null
}

/** Where, in the spec's folder, an agent hands in a reproduction. */
export const DRAFT_FILE = 'reproduction.json'

/** Whether a run record, as stored or as read, is that of a spec that was made as a bug. */
export const isBug = (record: unknown): boolean => objectOf(record).kind === 'bug'

export function readReproduction(record: StoredRecord): Reproduction | null {
  const stored = objectOf(record.reproduction)
  const [path, digest, before] = [textOf(stored.path), textOf(stored.digest), observationOf(stored.before)]
  if (!path || !digest || !before || !isRed(before.outcome)) return null
  return { path, argv: listOf(stored.argv).map(String), digest, before, after: observationOf(stored.after) }
}

function observationOf(value: unknown): Observation | null {
  const { outcome, output, at } = objectOf(value)
  const known = OUTCOMES.find((one) => one === outcome)
  return known ? { outcome: known, output: textOf(output) ?? '', at: textOf(at) ?? '' } : null
}

export const withReproduction = (record: StoredRecord, { after, ...rest }: Reproduction): StoredRecord => ({
  ...record,
  reproduction: { ...rest, ...(after && { after }), runner: 'specdesk' },
})

export const isGreen = ({ after }: Pick<Reproduction, 'after'>): boolean => after?.outcome === 'passed'

/** What an agent handed in, or why it is no test. */
export function readDraft(text: string): TestFile | string {
  const fault = `${DRAFT_FILE} must be a JSON object with "path", "content" and "argv", a list of strings.`
  const { path, content, argv } = objectOf(objectInAnswer(text, ['path', 'content', 'argv']))
  const words = listOf(argv).filter((word) => typeof word === 'string')
  const isWhole = typeof path === 'string' && typeof content === 'string' && words.length > 0
  return isWhole && words.length === listOf(argv).length ? { path, content, argv: words } : fault
}

/** Why a test does not show the bug, or null when it does. */
export const whyNoReproduction = ({ outcome, discarded }: TestResult): string | null =>
  discarded ?? (isRed(outcome) ? null : OUTCOME_WORDS[outcome].meaning)

/** How a bug's proof stands, in a sentence. */
export function proofInWords(reproduction: Reproduction | null): string {
  if (!reproduction) return 'No reproduction is confirmed yet. Implement begins by writing one.'
  const { path, after } = reproduction
  if (!after) return `${path} is confirmed red. It has not been run since.`
  if (isGreen(reproduction)) return `${path} was red before the fix, and is green after it.`
  return `${path} is not green yet. ${OUTCOME_WORDS[after.outcome].meaning}`
}
