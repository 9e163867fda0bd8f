import type { MarkdownIt, StateCore, Token } from 'markdown-it'
import type { Field } from '../document'
import { factsOf } from './tokens'

const LABELS: Record<Field['kind'], RegExp> = {
  branch: /^(?:(?:Feature )?Branch|Branch da Feature|Rama|(?:功能)?分支|(?:機能|フィーチャー)?ブランチ)$/i,
  date: /^(?:Created|Date|Criad[oa](?: em)?|Data|Creado|Fecha|(?:创建|建立)?日期|创建时间|作成日|日付)$/i,
  status: /^(?:Status|Estado|状态|狀態|ステータス)$/i,
}
const FIELD = /^\*\*([^*:：]{1,30})(?:\*\*\s*[:：]|[:：]\*\*)\s*`?([^`*\s][^`*]*)`?$/
const SEPARATOR = ' | '

function fieldIn(markdown: string): Field | undefined {
  const [, label = '', value = ''] = FIELD.exec(markdown.trim()) ?? []
  const kind = (Object.keys(LABELS) as Field['kind'][]).find((one) => LABELS[one].test(label))
  return kind && { kind, value }
}

/** The paragraphs between the title and the first section. */
function* preamble({ tokens }: StateCore): Generator<Token> {
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open' && index > 0 && token.tag !== 'h1') return
    if (token.type === 'inline' && token.level === 1 && tokens[index - 1]?.tag === 'p') yield token
  }
}

export function fields(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'fields', (state) => {
    for (const { content } of preamble(state))
      for (const part of content.split(/\n| \| /)) {
        const field = fieldIn(part)
        if (field) factsOf(state).fields.push(field)
      }
  })
}

/** Each `**Label**:` that starts a source line starts a line, and a field is wrapped so that a page can fold it away. */
export function fieldLines(md: MarkdownIt): void {
  md.core.ruler.push('field_lines', (state) => {
    for (const { children } of state.tokens)
      children?.forEach((child, index) => {
        if (child.type === 'softbreak' && opensLabel(children.slice(index + 1, index + 6))) {
          child.type = 'hardbreak'
        }
      })
    for (const inline of preamble(state)) inline.children = wrapFields(state, inline.children ?? [])
  })
}

function opensLabel(tokens: Token[]): boolean {
  const [open, label, close, rest] = tokens.filter(({ type, content }) => type !== 'text' || content !== '')
  if (open?.type !== 'strong_open' || close?.type !== 'strong_close') return false
  return /[:：]$/.test(label?.content ?? '') || /^[:：]/.test(rest?.content ?? '')
}

function wrapFields(state: StateCore, children: Token[]): Token[] {
  const parts: Token[][] = [[]]
  for (const child of children) {
    parts.at(-1)?.push(child)
    if (child.type.endsWith('break') || (child.type === 'text' && child.content.endsWith(SEPARATOR)))
      parts.push([])
  }
  return parts.flatMap((part) => {
    const markdown = part.map(({ tag, content }) => (tag === 'strong' ? '**' : content)).join('')
    const field = fieldIn(markdown.replace(/ \| $/, ''))
    if (!field) return part
    const open = new state.Token('field_open', 'span', 1)
    open.attrSet('data-field', field.kind)
    open.attrSet('data-value', field.value)
    return [open, ...part, new state.Token('field_close', 'span', -1)]
  })
}
