import type { Heading } from '../documents/document'
import { collapseSpace, linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { Refusal } from '../refusal'

/** Where a comment was made: SpecKit Companion's three keys, and the words of the very line. */
export interface Anchor {
  heading: string | null
  blockText: string
  line: number
  quote?: string
}

const STANDS_ALONE = /^\s*(?:#{1,6}\s|\||[-*_]{3,}\s*$|$)/
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/

export function anchorAt(text: string, line: number): Anchor {
  const lines = linesOf(text)
  const quote = lines[line - 1]
  if (quote === undefined)
    throw new Refusal('bad-input', `There is no line ${line}: the document is shorter.`)
  if (quote.trim() === '')
    throw new Refusal('bad-input', `Line ${line} is blank. Choose a line with words on it.`)

  const joinsPrevious = (index: number) =>
    !LIST_ITEM.test(lines[index] ?? '') &&
    ![lines[index - 1], lines[index]].some((one) => STANDS_ALONE.test(one ?? ''))
  let start = line - 1
  while (joinsPrevious(start)) start--
  let end = line
  while (joinsPrevious(end)) end++
  const blockText = lines.slice(start, end).join('\n')
  return { heading: headingAbove(readFacts(text).headings, line), blockText, line, quote }
}

/** Gives the line that an anchor's words are on now, or null when they are gone. */
export function anchorFinder(text: string): (anchor: Anchor) => number | null {
  const { headings } = readFacts(text)
  const linesByWords = new Map<string, number[]>()
  linesOf(text).forEach((words, index) => {
    const key = collapseSpace(words)
    if (!linesByWords.get(key)?.push(index + 1)) linesByWords.set(key, [index + 1])
  })

  return (anchor) => {
    const words = collapseSpace(quoteOf(anchor))
    const candidates = (words && linesByWords.get(words)) || []
    const underHeading = candidates.filter((line) => headingAbove(headings, line) === anchor.heading)
    const distance = (line: number) => Math.abs(line - anchor.line)
    const [nearest] = (underHeading.length > 0 ? underHeading : candidates).toSorted(
      (a, b) => distance(a) - distance(b),
    )
    return nearest ?? null
  }
}

export const quoteOf = ({ quote, blockText }: Anchor): string =>
  quote ?? linesOf(blockText).find((line) => line.trim() !== '') ?? ''

const headingAbove = (headings: Heading[], line: number) =>
  headings.findLast((heading) => heading.line <= line)?.text ?? null
