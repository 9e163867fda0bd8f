import type { StateCore, Token } from 'markdown-it'
import { factsOf } from './tokens'

/** A heading and all that follows it, up to the next heading of its level or above. */
export interface Section {
  heading: Token
  inline: Token
  text: string
  level: number
  line: number
  /** Its tokens after the heading are those from `from` up to, but not including, `to`. */
  from: number
  to: number
}

export function sectionsOf(state: StateCore): Section[] {
  return (state.env.sections ??= findSections(state)) as Section[]
}

function findSections(state: StateCore): Section[] {
  const { tokens } = state
  const { headings } = factsOf(state)
  const sections: Section[] = []
  const open: Section[] = []
  for (const [index, heading] of tokens.entries()) {
    if (heading.type !== 'heading_open') continue
    const [fact, inline] = [headings[sections.length], tokens[index + 1]]
    if (!fact || !inline) continue
    for (let last = open.at(-1); last && last.level >= fact.level; last = open.at(-1)) {
      last.to = index
      open.pop()
    }
    const section = { ...fact, heading, inline, from: index + 3, to: tokens.length }
    sections.push(section)
    open.push(section)
  }
  return sections
}

export function* subsectionsOf(sections: Section[], index: number): Generator<Section> {
  const end = sections[index]?.to ?? 0
  for (let next = sections[++index]; next && next.from <= end; next = sections[++index]) yield next
}

const LEAVES = new Set(['inline', 'fence', 'code_block', 'tr_open'])

/** The last line with words on it among the tokens before `to`. */
export function lastLineBefore(tokens: Token[], to: number): number {
  for (let index = to - 1; index >= 0; index--) {
    const token = tokens[index]
    if (token?.map && LEAVES.has(token.type)) return token.map[1]
  }
  return 1
}

/** The index of the token that closes the one at `index`. */
export function closeOf(tokens: Token[], index: number): number {
  const level = tokens[index]?.level ?? 0
  let close = index + 1
  while ((tokens[close]?.level ?? level) > level) close++
  return close
}

/** The Markdown of every run of text among some tokens. */
export const sourceBetween = (tokens: Token[], from: number, to: number): string =>
  tokens
    .slice(from, to)
    .flatMap(({ type, content }) => (type === 'inline' ? content : []))
    .join('\n')
