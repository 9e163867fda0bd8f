import * as z from 'zod'
import type { Heading } from '../documents/document'
import { collapseSpace, linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { Refusal } from '../refusal'
import { indexPrints, printLines, type PrintedLine } from './line-prints'
import { likeness, wordsOf } from './word-diff'

/** Where a comment was made: SpecKit Companion's three keys, then ours. A damaged key counts as missing. */
export const anchorSchema = z.object({
  heading: z.string().nullable().catch(null),
  blockText: z.string().catch(''),
  line: z.coerce.number().catch(1),
  /** The very line. */
  quote: z.string().optional().catch(undefined),
  /** The words that were selected, when the comment is not on the whole line. */
  words: z.string().optional().catch(undefined),
  around: z
    .object({
      /** The prints of its neighbours, nearest first. `!` marks one that was unique, and `#` a heading. */
      before: z.string(),
      after: z.string(),
      /** How many lines had the same words, and which of them this was. */
      twins: z.number(),
      nth: z.number(),
      /** The likeness of the most similar other line. */
      rival: z.number(),
    })
    .optional()
    .catch(undefined),
})

export type Anchor = z.infer<typeof anchorSchema>

const STANDS_ALONE = /^\s*(?:#{1,6}\s|\||[-*_]{3,}\s*$|$)/
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/
const UNIQUE_NEIGHBOURS = 4
const NEIGHBOUR_LIMIT = 24
/** The share of selected words that must still be there. */
const WORDS_KEPT = 0.6

export function anchorAt(text: string, line: number, selected?: string): Anchor {
  const lines = linesOf(text)
  const quote = lines[line - 1]
  if (quote === undefined)
    throw new Refusal('bad-input', `There is no line ${line}: the document is shorter.`)
  if (quote.trim() === '')
    throw new Refusal('bad-input', `Line ${line} is blank. Choose a line with words on it.`)
  const blockText = blockAround(lines, line)
  const words = collapseSpace(selected ?? '') || undefined
  if (words && !holdsWords(blockText, words))
    throw new Refusal('bad-input', `Line ${line} does not say "${words}".`)

  const heading = headingAbove(readFacts(text).headings, line)
  return { heading, blockText, line, quote, words, around: surroundings(printLines(text), line) }
}

/** The source of the paragraph or list item that a line is part of. */
export function blockAround(lines: string[], line: number): string {
  const joinsPrevious = (index: number) =>
    !LIST_ITEM.test(lines[index] ?? '') &&
    ![lines[index - 1], lines[index]].some((one) => STANDS_ALONE.test(one ?? ''))
  let start = line - 1
  while (joinsPrevious(start)) start--
  let end = line
  while (joinsPrevious(end)) end++
  return lines.slice(start, end).join('\n')
}

/** The share of some selected words that a text holds. They come from the page, so markup is ignored. */
function shareOfWords(text: string, selected: string): number {
  const present = new Set(wordsOf(text))
  const words = wordsOf(selected)
  return words.length === 0 ? 1 : words.filter((word) => present.has(word)).length / words.length
}

export const holdsWords = (text: string, selected: string): boolean =>
  shareOfWords(text, selected) >= WORDS_KEPT

/** Of the lines that one element of the page shows, the one with most of the selected words. */
export function lineHolding(text: string, first: number, last: number, selected: string): number {
  const shares = linesOf(text)
    .slice(first - 1, last)
    .map((line) => shareOfWords(line, selected))
  return first + shares.reduce((best, share, index) => (share > (shares[best] ?? 0) ? index : best), 0)
}

function surroundings(lines: PrintedLine[], line: number): Anchor['around'] {
  const places = indexPrints(lines)
  const index = lines.findIndex((one) => one.line === line)
  const own = lines[index]
  if (!own) return undefined

  function neighbours(nearestFirst: PrintedLine[]): string {
    const marks: string[] = []
    let unique = 0
    for (const { print, isHeading } of nearestFirst.slice(0, NEIGHBOUR_LIMIT)) {
      const isUnique = places.get(print)?.length === 1
      marks.push(`${isUnique ? '!' : ''}${isHeading ? '#' : ''}${print}`)
      if (isUnique && ++unique === UNIQUE_NEIGHBOURS) break
    }
    return marks.join(' ')
  }

  const twins = places.get(own.print) ?? []
  const words = wordsOf(own.text)
  const rival = lines.reduce(
    (best, other) =>
      other.print === own.print ? best : Math.max(best, likeness(words, wordsOf(other.text))),
    0,
  )
  return {
    before: neighbours(lines.slice(0, index).reverse()),
    after: neighbours(lines.slice(index + 1)),
    twins: twins.length,
    nth: twins.indexOf(index),
    rival: Math.ceil(rival * 100) / 100,
  }
}

/** The line that an anchor was made on. The Companion keeps only the block, and means its first line. */
export const quoteOf = ({ quote, blockText }: Anchor): string =>
  quote ?? linesOf(blockText).find((line) => line.trim() !== '') ?? ''

export const headingAbove = (headings: Heading[], line: number): string | null =>
  headings.findLast((heading) => heading.line <= line)?.text ?? null
