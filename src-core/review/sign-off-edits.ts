import { collapseSpace, lineEndingOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { Refusal } from '../refusal'
import type { Question, Requirement } from '../documents/document'

/** What comes before a requirement's words, and where the words end, for each way of writing one. */
const FORMS = [
  { lead: /\uFEFF? {0,3}#{1,6}[ \t\xa0].*[\r\n]\s*(?=[^#\s])/y, end: paragraphEnd() },
  { lead: /[ \t\xa0]*\|[^|\r\n]*\|[ \t\xa0]*/y, end: /[ \t\xa0]*(?:(?<!\\)\||[\r\n]|$)/g },
  {
    lead: /\uFEFF?[ \t\xa0>]*(?:(?:[-*+]|\d+[.)])[ \t\xa0]+)?(?:\*\*[A-Z]+-?\d[^\r\n]*?\*\*|[A-Z]+-\d[\w-]*(?=[:：]))?[ \t\xa0]*[:：]?[ \t\xa0]*/y,
    end: paragraphEnd(),
  },
]

function paragraphEnd(): RegExp {
  return /[ \t\xa0]*(?:(?:\r\n|\r(?!\n)|\n)[ \t\xa0]*(?:[\r\n#|]|```|(?:[-*+]|\d+[.)])[ \t\xa0]|$)|$)/g
}

function offsetOfLine(text: string, line: number): number {
  const ending = /\r\n?|\n/g
  for (let passed = 1; passed < line; passed++) if (!ending.test(text)) return text.length
  return ending.lastIndex
}

/** Where a requirement's statement is: after its bullet and id or its heading, and before any scenario or sub-list. */
function statementSpan(source: string): { start: number; end: number } {
  for (const { lead, end } of FORMS) {
    lead.lastIndex = 0
    if (!lead.test(source)) continue
    end.lastIndex = lead.lastIndex
    return { start: lead.lastIndex, end: end.exec(source)?.index ?? source.length }
  }
  return { start: 0, end: source.length }
}

/** The part of a requirement that Edit replaces, as one line of Markdown. */
export function statementOf(wording: string): string {
  const { start, end } = statementSpan(wording)
  return collapseSpace(wording.slice(start, end))
}

const fitted = (words: string, line: string) =>
  /^\s*\|/.test(line) ? collapseSpace(words).replace(/(?<!\\)\|/g, '\\|') : collapseSpace(words)

const idsIn = (text: string) => readFacts(text).requirements.map(({ id }) => id)

/** The document with one requirement's statement replaced. Every other byte stays. */
export function reword(text: string, { id, line, endLine }: Requirement, words: string): string {
  const from = offsetOfLine(text, line)
  const source = text.slice(from, offsetOfLine(text, endLine + 1))
  const { start, end } = statementSpan(source)
  const statement = fitted(words, source)
  // A heading that has scenarios but no statement yet gets one under it.
  const heading = start === 0 && /^#.*/.exec(source)?.[0]
  const changed = heading
    ? heading + lineEndingOf(text) + statement + source.slice(heading.length)
    : source.slice(0, start) + statement + source.slice(end)
  const result = text.slice(0, from) + changed + text.slice(from + source.length)
  if (idsIn(result).join('\n') === idsIn(text).join('\n')) return result
  throw new Refusal('bad-input', `Those words would add or lose a requirement. Give only the words of ${id}.`)
}

/** The document with one question's marker replaced by its answer. Every other byte stays. */
export function answer(
  text: string,
  question: Pick<Question, 'line'>,
  nthOnLine: number,
  words: string,
): string {
  const from = offsetOfLine(text, question.line)
  const line = text.slice(from, offsetOfLine(text, question.line + 1))
  const count = readFacts(text).questions.length
  const replaced = (index: number, by: string) =>
    text.slice(0, from + index) + by + text.slice(text.indexOf(']', from + index) + 1)
  // The parser says which markers are real: one in backticks looks the same.
  const marker = [...line.matchAll(/\[NEEDS[ \xa0]CLARIFICATION/gi)].filter(
    ({ index }) => readFacts(replaced(index, 'x')).questions.length === count - 1,
  )[nthOnLine]
  if (marker) return replaced(marker.index, fitted(words, line))
  throw new Refusal('conflict', 'That question has changed meanwhile. Read it again, then answer.')
}
