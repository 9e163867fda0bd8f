import { collapseSpace } from '../documents/lines'

const LABEL = /^(?:#{1,6} +|\*\*)Acceptance\b/i
const ITEM = /^(?:[-*+]|\d+[.)]) +(?:\[.\] +)?(\S.*)/
const CONTINUATION = /^\s+\S/

/**
 * The items listed under "Acceptance", for a story whose scenarios do not open with Given or stand beside it.
 * `lines` is the whole document, and both ends count from 1.
 */
export function criteriaIn(lines: string[], from: number, to: number): { text: string; line: number }[] {
  const label = lines.findIndex((line, index) => index >= from && index < to && LABEL.test(line))
  const items: { text: string; line: number }[] = []
  for (const [offset, source] of (label < 0 ? [] : lines.slice(label + 1, to)).entries()) {
    const [last, opening] = [items.at(-1), ITEM.exec(source)?.[1]]
    if (opening) items.push({ text: opening, line: label + offset + 2 })
    else if (last && CONTINUATION.test(source)) last.text += source
    else if (last && source.trim() !== '') break
  }
  return items.map(({ text, line }) => ({ text: collapseSpace(text.replace(/\*\*|`/g, '')), line }))
}
