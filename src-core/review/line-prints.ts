import { collapseSpace, linesOf } from '../documents/lines'
import { groupBy } from '../groups'

/** A line with words on it, reduced to what stays the same when it is renumbered, ticked or indented. */
export interface PrintedLine {
  line: number
  /** Without its bullet, box and id. */
  text: string
  /** Such as `FR-002` or `T014`. */
  id: string | null
  print: string
  isHeading: boolean
}

const LEAD =
  /^(?:> ?)*(?:#{1,6} |(?:[-*+]|\d+[.)]) (?:\[.\]\*? )?|\| ?)?(?:\**([A-Z]{1,4}-?\d+[a-z]?)\b[*:： ]*)?/

export function printLine(source: string, line: number): PrintedLine {
  const whole = collapseSpace(source).normalize()
  const [lead = '', id = null] = LEAD.exec(whole) ?? []
  const text = whole.slice(lead.length) || whole
  const isHeading = /^#{1,6} /.test(whole)
  return { line, text, id, print: hashOf(isHeading ? `#${text}` : text).toString(36), isHeading }
}

export const printLines = (text: string): PrintedLine[] =>
  linesOf(text).flatMap((source, index) => (source.trim() === '' ? [] : printLine(source, index + 1)))

/** Where each print occurs, as indexes into the lines. */
export const indexPrints = (lines: PrintedLine[]): Map<string | undefined, number[]> =>
  groupBy([...lines.keys()], (index) => lines[index]?.print)

/** FNV-1a. It is stored with comments, so it must never change. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash >>> 0
}
