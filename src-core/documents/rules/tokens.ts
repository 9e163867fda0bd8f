import type { StateCore, Token } from 'markdown-it'
import type { DocumentFacts } from '../document'
import { collapseSpace } from '../lines'

export const factsOf = (state: StateCore): DocumentFacts => state.env.facts as DocumentFacts

export const firstLineOf = (token: Token): number => (token.map?.[0] ?? 0) + 1

export interface ListItem {
  item: Token
  inline: Token
  index: number
}

/** Each list item that opens with text, with the inline token that holds the text. */
export function* listItems({ tokens }: StateCore, from = 0, to = tokens.length): Generator<ListItem> {
  for (let index = from; index < to; index++) {
    const item = tokens[index]
    if (item?.type !== 'list_item_open') continue
    const inline = tokens[index + 2]
    if (inline && tokens[index + 1]?.type === 'paragraph_open') yield { item, inline, index }
  }
}

export function inlineTokens(state: StateCore, markdown: string): Token[] {
  const tokens: Token[] = []
  state.md.inline.parse(markdown, state.md, state.env, tokens)
  return tokens
}

/** The words of some inline Markdown, without its markup. */
export function plainText(state: StateCore, markdown: string): string {
  if (!/[*_`[\\&<~]/.test(markdown)) return collapseSpace(markdown)
  const words = inlineTokens(state, markdown).map(({ type, content }) => {
    if (type.endsWith('break')) return ' '
    return type === 'html_inline' && content.startsWith('<!--') ? '' : content
  })
  return collapseSpace(words.join(''))
}
