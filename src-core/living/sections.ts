import { linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'

/** A heading and what is under it. `endLine` is its last line that is not blank. */
export interface Section {
  level: number
  /** As written, markup included, because that is a requirement's identity in both peers. */
  title: string
  line: number
  endLine: number
  children: Section[]
}

export interface Outline {
  lines: string[]
  /** Every section, nested ones too, in the order of the text. */
  sections: Section[]
  /** A code fence or comment is left open, and hides all that follows it. */
  unclosed: boolean
}

const HASHES = /^ {0,3}#+[ \t]+/

export function outlineOf(text: string): Outline {
  const lines = linesOf(text)
  // The parser sees a heading put after the text only if everything before it was closed.
  const { headings } = readFacts(`${text}\n\n# end`)
  const sections: Section[] = []
  const open: Section[] = []
  const closeFrom = (level: number, nextLine: number) => {
    let endLine = nextLine - 1
    while (endLine > 0 && lines[endLine - 1]?.trim() === '') endLine--
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.endLine = endLine
      open.pop()
    }
  }
  for (const { level, line } of headings) {
    const source = (lines[line - 1] ?? '').replaceAll('\xa0', ' ')
    // Neither peer counts an underlined heading, or one in a quote or a list item.
    if (!HASHES.test(source)) continue
    closeFrom(level, line)
    const title = source.replace(HASHES, '').trim().replace(/ #+$/, '').trim().normalize()
    const section = { level, title, line, endLine: line, children: [] }
    open.at(-1)?.children.push(section)
    open.push(section)
    sections.push(section)
  }
  closeFrom(1, lines.length + 1)
  return { lines, sections, unclosed: (headings.at(-1)?.line ?? 0) <= lines.length }
}

export const linesIn = ({ lines }: Outline, { line, endLine }: Section): string[] =>
  lines.slice(line - 1, endLine)

export const bodyOf = (outline: Outline, section: Section): string =>
  linesIn(outline, section).slice(1).join('\n').trim()

export const sectionTitled = ({ sections }: Outline, title: RegExp): Section | undefined =>
  sections.find((section) => section.level === 2 && title.test(section.title))
