import type { MarkdownIt, StateCore, Token } from 'markdown-it'
import { REQUIREMENT_WORD, REQUIREMENT_ID, SCENARIO_WORD, CITED_ID } from '../vocabulary'
import type { Task } from '../document'
import { CITED_NUMBERS } from '../task-details'
import { PRIORITY, STORY_LABEL } from './stories'

const HEADING_LABEL = new RegExp(
  `^(?:(?:${REQUIREMENT_WORD}|${SCENARIO_WORD})\\s*[\\d.]*|${REQUIREMENT_ID})\\s*[:：]`,
  'i',
)
const TEMPLATE_NOTE = /^\((?:mandatory|optional|include if .*)\)$/
const TASK_TAG = /\[(?:P|US-?\d+[a-z]?)\]/g
const EARS = /\b(?:WHEN|THEN|IF|WHILE|WHERE|GIVEN|SHALL(?: NOT)?)\b/g
const TRANSLATED_EARS =
  /^(?:当|當|如果|若|When|If|While|Where)(?![a-z])|(?<=系统|系統)(?:应该|应当|应|應)|\bshall\b/g
const REFERENCE = new RegExp(CITED_ID, 'g')
const NUMBER = /\d+(?:\.\d+)*/g

/** Sets words apart inside a line: ids, tags, priorities and keywords. It only ever wraps them. */
export function marks(md: MarkdownIt): void {
  md.core.ruler.push('marks', (state) => {
    for (const [index, inline] of state.tokens.entries()) {
      if (!inline.children) continue
      const mark = marker(state, inline)
      const classes = String(state.tokens[index - 1]?.attrGet('class') ?? '')
      const task = inline.meta?.task as Task | undefined
      const requirementId = inline.meta?.requirementId as string | undefined

      if (requirementId) {
        mark.first(requirementId, 'requirement-id')
        mark.afterFirst(/^\s*[:：]\s*/, 'punctuation')
      } else if (task) {
        if (task.id)
          mark.first(inline.content.startsWith(`${task.id}. `) ? `${task.id}.` : task.id, 'task-id')
        for (const child of inline.children)
          if (child.type === 'code_inline' && child.content === '[P]') child.type = 'text'
        mark.all(TASK_TAG, (tag) => (tag === '[P]' ? 'tag parallel' : 'tag'))
      } else if (classes.includes('story')) {
        mark.first(STORY_LABEL, 'heading-label')
        mark.all(new RegExp(PRIORITY, 'g'), () => 'priority')
      } else if (classes.includes('-heading')) mark.first(HEADING_LABEL, 'heading-label')
      else if (CITED_NUMBERS.test(inline.content) && inline.level > 3) mark.all(NUMBER, () => 'reference')

      if (state.tokens[index - 1]?.type === 'heading_open')
        mark.all(new RegExp(TEMPLATE_NOTE, 'g'), () => 'heading-note')
      else if (state.tokens[index - 2]?.attrGet('data-label')) {
        mark.all(EARS, () => 'keyword')
        mark.all(TRANSLATED_EARS, () => 'keyword')
      } else if (/^(?:WHEN|IF|WHILE|WHERE|GIVEN|THEN)\b/.test(inline.content)) mark.all(EARS, () => 'keyword')
      mark.all(REFERENCE, () => 'reference')
    }
  })

  md.renderer.rules.mark = (tokens, index, _options, _env, renderer) => {
    const token = tokens[index]
    const { content = '', info: kind } = token ?? {}
    const text = md.utils.escapeHtml(content)
    if (kind === 'reference')
      return `<a class="reference"${token?.attrs ? renderer.renderAttrs(token) : ` href="#${text}"`}>${text}</a>`
    if (kind !== 'priority' && !kind?.startsWith('tag')) return `<span class="${kind}">${text}</span>`
    // A badge's outline stands in for its brackets, which stay in the text for copying.
    const [open, close] = [text[0], text.at(-1)].map(
      (bracket) => `<span class="punctuation">${bracket}</span>`,
    )
    const title = kind === 'tag parallel' ? ' title="Can run in parallel"' : ''
    return `<span class="${kind}"${title}>${open}${text.slice(1, -1)}${close}</span>`
  }
}

function marker(state: StateCore, inline: Token) {
  const tokenOf = (type: string, content: string, info = '') =>
    Object.assign(new state.Token(type, '', 0), { content, info })

  /** Marks the start of the first text at or after a child. */
  function markStart(from: number, words: string | RegExp, kind: string) {
    const children = inline.children ?? []
    const index = children.findIndex(
      ({ type, content }, at) => at >= from && type === 'text' && content !== '',
    )
    const text = children[index]?.content ?? ''
    const found = typeof words === 'string' ? text.startsWith(words) && words : words.exec(text)?.[0]
    if (found)
      children.splice(index, 1, tokenOf('mark', found, kind), tokenOf('text', text.slice(found.length)))
  }

  function all(pattern: RegExp, kindOf: (words: string) => string) {
    let inLink = false
    inline.children = (inline.children ?? []).flatMap((child) => {
      if (child.tag === 'a') inLink = child.nesting === 1
      if (child.type !== 'text' || inLink || child.content.search(pattern) < 0) return child
      const pieces: Token[] = []
      let end = 0
      for (const { 0: words, index } of child.content.matchAll(pattern)) {
        pieces.push(tokenOf('text', child.content.slice(end, index)), tokenOf('mark', words, kindOf(words)))
        end = index + words.length
      }
      return [...pieces, tokenOf('text', child.content.slice(end))]
    })
  }

  return {
    all,
    first: (words: string | RegExp, kind: string) => markStart(0, words, kind),
    afterFirst: (words: RegExp, kind: string) =>
      markStart(inline.children?.findIndex(({ type }) => type === 'mark') ?? 0, words, kind),
  }
}
