import type { MarkdownIt } from 'markdown-it'
import { factsOf, firstLineOf, lastLineOf, listItems, plainText } from './tokens'

const ID = /(?:N?FR|SC)-\d+(?:-\d+)?[a-z]?|R\d{3}/.source
const DEFINITION = new RegExp(`^\\*\\*(${ID})\\b`)
const ID_ALONE = new RegExp(`^\\*\\*(?:${ID})[:：]?\\*\\*`)
const COLON = /^\s*[:：]\s*/

/** A list item that opens with a bold id defines a requirement; an id anywhere else only cites one. */
export function requirements(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'requirements', (state) => {
    for (const { item, inline } of listItems(state)) {
      const id = DEFINITION.exec(inline.content)?.[1]
      if (!id || item.meta) continue
      const text = plainText(state, inline.content).slice(id.length).replace(COLON, '').trim()
      factsOf(state).requirements.push({ id, text, line: firstLineOf(inline), endLine: lastLineOf(inline) })
      item.attrJoin('class', 'requirement')
      if (ID_ALONE.test(inline.content)) inline.meta = { requirementLabel: true }
    }
  })

  md.core.ruler.push('requirement_labels', ({ tokens }) => {
    for (const { meta, children } of tokens) {
      if (!meta?.requirementLabel || !children) continue
      const open = children.findIndex(({ type }) => type === 'strong_open')
      children[open]?.attrSet('class', 'requirement-id')
      const rest = children[open + 3]
      if (rest?.type === 'text') rest.content = rest.content.replace(COLON, ' ')
    }
  })
}
