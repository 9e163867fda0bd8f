import type { MarkdownIt } from 'markdown-it'
import { collapseSpace } from '../lines'
import { factsOf, firstLineOf, inlineTokens } from './tokens'

const MARKER = /\[(NEEDS[ \xa0]CLARIFICATION\s*[:：]\s*)([^\]]{1,2000})\]/iy
/** What the template puts there to show the form. */
const TEMPLATE_QUESTION = 'specific question'

/** `[NEEDS CLARIFICATION: …]` outside code is an open question. */
export function questions(md: MarkdownIt): void {
  md.inline.ruler.before('link', 'question', (state, silent) => {
    MARKER.lastIndex = state.pos
    const [whole, label, text = ''] = MARKER.exec(state.src) ?? []
    if (!whole || state.pos + whole.length > state.posMax || text.trim() === TEMPLATE_QUESTION) return false
    if (!silent) {
      const token = state.push('question', 'span', 0)
      token.content = whole
      token.meta = { label, text: collapseSpace(text), offset: state.pos }
    }
    state.pos += whole.length
    return true
  })

  md.core.ruler.before('inline', 'questions', (state) => {
    const found = factsOf(state).questions
    let blockLine = 1
    for (const token of state.tokens) {
      // A table cell has no lines of its own; its row has.
      if (token.map) blockLine = firstLineOf(token)
      if (token.type !== 'inline' || !/NEEDS[ \xa0]CLARIFICATION/i.test(token.content)) continue
      for (const { type, meta } of inlineTokens(state, token.content)) {
        if (type !== 'question') continue
        const linesBefore = token.content.slice(0, Number(meta?.offset)).split('\n').length - 1
        found.push({ id: `Q${found.length + 1}`, text: String(meta?.text), line: blockLine + linesBefore })
      }
    }
  })

  md.renderer.rules.question = (tokens, index) => {
    const [label, text] = ['label', 'text'].map((key) =>
      md.utils.escapeHtml(String(tokens[index]?.meta?.[key])),
    )
    return `<span class="question"><span class="question-label">${label}</span>${text}</span>`
  }
}
