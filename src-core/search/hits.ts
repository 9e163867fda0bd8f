import { linesOf } from '../documents/lines'
import type { Place } from '../place'
import { fold, spansOf, type Span, type Term } from './words'

/** A document that can be searched. */
export interface Searchable {
  path: string
  /** Where the window shows it. A hit adds its line. */
  place: Place
  /** Whether the palette offers its requirements. */
  definesRequirements: boolean
}

export interface LineMatch {
  line: number
  text: string
  /** In order, and none overlaps another. */
  marks: Span[]
}

export interface Hit extends LineMatch, Pick<Searchable, 'path' | 'place'> {}

export interface RequirementHit extends Hit {
  id: string
}

export interface Piece {
  text: string
  marked: boolean
}

/** More than a row can show. */
const TAIL_LIMIT = 400

/** The marks of a text that has every term, or with `some`, any of them. Null if it has not. */
export function marksIn(text: string, terms: Term[], need: 'every' | 'some' = 'every'): Span[] | null {
  const folded = fold(text)
  if (!terms[need](({ words }) => words.every((word) => folded.includes(word)))) return null
  const spans = spansOf(text, terms)
  return spans[need]((found) => found.length > 0) ? merged(spans.flat()) : null
}

export function* matchingLines(text: string, terms: Term[], need: 'every' | 'some'): Generator<LineMatch> {
  for (const [index, source] of linesOf(text.normalize('NFC')).entries()) {
    const line = source.trim()
    const marks = line && marksIn(line, terms, need)
    if (marks) yield { line: index + 1, text: line, marks }
  }
}

/** Spans in order, with those that touch joined. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = []
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else result.push([start, end])
  }
  return result
}

/** A text cut at its marks. With `lead`, it starts at most that far before the first. */
export function piecesOf({ text, marks }: Omit<LineMatch, 'line'>, lead = Infinity): Piece[] {
  let at = cutBefore(text, marks[0]?.[0] ?? 0, lead)
  const pieces: Piece[] = at > 0 ? [{ text: '…', marked: false }] : []
  for (const [start, end] of marks) {
    pieces.push(
      { text: text.slice(at, start), marked: false },
      { text: text.slice(start, end), marked: true },
    )
    at = end
  }
  return [...pieces, { text: text.slice(at, at + TAIL_LIMIT), marked: false }].filter(
    (piece) => piece.text !== '',
  )
}

/** At a space where there is one, and never between the halves of a character. */
function cutBefore(text: string, mark: number, lead: number): number {
  if (mark <= lead) return 0
  const earliest = mark - lead
  const space = text.indexOf(' ', earliest)
  if (space >= 0 && space < mark) return space + 1
  return /[\uDC00-\uDFFF]/.test(text.charAt(earliest)) ? earliest + 1 : earliest
}

/** A line of Markdown for a list of results: its pieces without the signs that only set the type. */
export const excerptOf = (match: Omit<LineMatch, 'line'>, lead: number): Piece[] =>
  piecesOf(match, lead).map(({ text, marked }, index) => ({
    text: (index === 0 ? text.replace(/^(?:#+|[-*>])\s+/, '') : text).replace(/\*\*|`/g, ''),
    marked,
  }))
