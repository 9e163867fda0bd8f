import { bomOf, lineEndingOf } from '../documents/lines'
import { REQUIREMENTS_TITLE, type LivingRequirement, type LivingSpec } from './living-spec'
import { sectionTitled } from './sections'

/** A requirement's place in a living spec. With no original it is new, and with no text it is gone. */
export interface Slot {
  original?: LivingRequirement
  text: string | null
}

/** The text with the slots' changes in it. Every byte outside those requirements stays. */
export function rewrite(text: string, { outline, requirements }: LivingSpec, slots: Slot[]): string {
  const breaks = [...text.matchAll(/\r\n?|\n/g)]
  const starts = [bomOf(text).length, ...breaks.map((one) => one.index + one[0].length)]
  const startOf = (line: number) => starts[line - 1] ?? text.length
  const endOf = (line: number) => (line < 1 ? startOf(1) : (breaks[line - 1]?.index ?? text.length))
  const filledBefore = (line: number) => {
    while (line > 1 && outline.lines[line - 2]?.trim() === '') line--
    return line - 1
  }

  const edits: { from: number; to: number; insert: string }[] = []
  const added: string[] = []
  for (const { original, text: wanted } of slots) {
    if (!original) added.push(wanted ?? '')
    else if (wanted !== original.text) {
      // One that goes takes the blank lines above it along.
      const from = wanted === null ? endOf(filledBefore(original.line)) : startOf(original.line)
      edits.push({ from, to: endOf(original.endLine), insert: wanted ?? '' })
    }
  }
  if (added.length > 0) {
    const last = sectionTitled(outline, REQUIREMENTS_TITLE)?.endLine ?? requirements.at(-1)?.endLine
    const at = endOf(last ?? filledBefore(outline.lines.length + 1))
    edits.push({
      from: at,
      to: at,
      insert: ['', ...(last ? [] : ['## Requirements']), ...added].join('\n\n'),
    })
  }

  const ending = lineEndingOf(text)
  let result = ''
  let done = 0
  for (const { from, to, insert } of edits.sort((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(done, from) + insert.replaceAll('\n', ending)
    done = to
  }
  return result + text.slice(done)
}
