import type { MarkdownIt } from 'markdown-it'
import { listItems } from './tokens'

const KEYWORD = /^(given|when|then|and|but)$/i
const WHOLE_SCENARIO = /^\*\*given\*\*[\s\S]*\*\*then\*\*/i

/** Given, When and Then stand out, and a list item that holds a whole scenario becomes a card. */
export function scenarios(md: MarkdownIt): void {
  md.core.ruler.push('scenarios', (state) => {
    for (const { item, inline } of listItems(state)) {
      if (WHOLE_SCENARIO.test(inline.content)) item.attrJoin('class', 'scenario')
    }
    for (const { children } of state.tokens) {
      children?.forEach((child, index) => {
        const isKeyword = child.type === 'strong_open' && KEYWORD.test(children[index + 1]?.content ?? '')
        if (isKeyword) child.attrSet('class', 'keyword')
      })
    }
  })
}
