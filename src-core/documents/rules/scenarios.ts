import type { MarkdownIt } from 'markdown-it'
import { AND_WORD, GIVEN_WORD, THEN_WORD, WHEN_WORD } from '../vocabulary'
import { listItems } from './tokens'

const KEYWORD = new RegExp(`^(?:${GIVEN_WORD}|${WHEN_WORD}|${THEN_WORD}|${AND_WORD})[:：]?$`, 'i')
const WHOLE_SCENARIO = new RegExp(
  `^\\*\\*(?:${GIVEN_WORD})[:：]?\\*\\*[^]*\\*\\*(?:${THEN_WORD})[:：]?\\*\\*`,
  'i',
)

/** Given, When and Then stand out, and a whole scenario becomes a card, whether it is one list item or a list. */
export function scenarios(md: MarkdownIt): void {
  md.core.ruler.push('scenarios', (state) => {
    for (const { item, inline } of listItems(state)) {
      if (!item.attrGet('class') && WHOLE_SCENARIO.test(inline.content)) item.attrSet('class', 'scenario')
    }
    for (const [index, token] of state.tokens.entries()) {
      if (
        token.type === 'bullet_list_open' &&
        state.tokens[index - 3]?.attrGet('class') === 'scenario-heading'
      )
        token.attrSet('class', 'steps')
      token.children?.forEach((child, at, children) => {
        const isKeyword = child.type === 'strong_open' && KEYWORD.test(children[at + 1]?.content ?? '')
        if (isKeyword && children[at + 2]?.type === 'strong_close') child.attrSet('class', 'keyword')
      })
    }
  })
}
