import type { MarkdownIt } from 'markdown-it'
import { headingId } from '../heading-id'
import { factsOf, firstLineOf, plainText } from './tokens'

export function headings(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'headings', (state) => {
    const uses = new Map<string, number>()
    for (const [index, token] of state.tokens.entries()) {
      if (token.type !== 'heading_open') continue
      const text = plainText(state, state.tokens[index + 1]?.content ?? '')
      const base = headingId(text)
      const earlier = uses.get(base) ?? 0
      uses.set(base, earlier + 1)
      const id = earlier === 0 ? base : `${base}-${earlier}`
      token.attrSet('id', id)
      factsOf(state).headings.push({ id, text, level: Number(token.tag.slice(1)), line: firstLineOf(token) })
    }
  })
}
