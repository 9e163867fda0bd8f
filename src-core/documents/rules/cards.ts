import type { MarkdownIt, Token } from 'markdown-it'
import { DECISION_WORD, ENTITY_WORD } from '../vocabulary'
import { sectionsOf } from './sections'
import { listItems } from './tokens'

const ENTITIES = new RegExp(ENTITY_WORD, 'i')
const DECISION = new RegExp(`^\\*\\*(?:${DECISION_WORD})(?:\\*\\*\\s*[:：]|[:：]\\*\\*)`, 'i')
const DECISION_HEADING = new RegExp(`^(?:${DECISION_WORD})\\s*\\d*\\s*[:：]`, 'i')

/** An entity is a card, and so is the text under a heading that records a decision. */
export function cards(md: MarkdownIt): void {
  md.core.ruler.push('cards', (state) => {
    const sections = sectionsOf(state)
    for (const [index, { text, level, from, to }] of sections.entries()) {
      if (level === 1) continue
      const next = sections[index + 1]
      const ownEnd = next ? Math.min(to, next.from - 3) : to
      const body = state.tokens.slice(from, ownEnd)
      if (
        DECISION_HEADING.test(text) ||
        body.some(({ type, content }) => type === 'inline' && DECISION.test(content))
      )
        drawCardAround(body)
      else if (ENTITIES.test(text))
        for (const { item, inline } of listItems(state, from, ownEnd))
          if (item.level === 1 && !item.attrGet('class') && inline.content.startsWith('**'))
            item.attrSet('class', 'entity')
    }
  })
}

function drawCardAround(body: Token[]): void {
  const blocks = body.filter(({ level, nesting }) => level === 0 && nesting !== -1)
  if (blocks.at(-1)?.type === 'hr') blocks.pop()
  for (const [index, token] of blocks.entries()) {
    const look = ['card', index === 0 && 'card-start', index === blocks.length - 1 && 'card-end']
    token.meta = { ...token.meta, look: look.filter(Boolean).join(' ') }
  }
}
