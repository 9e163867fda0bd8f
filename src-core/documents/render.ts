import type { Token } from 'markdown-it'
import type { Block, RenderedDocument } from './document'
import { createParser, parse } from './parser'

/** The elements that a person can point at, such as to comment. */
const LINE_HOLDERS = new Set([
  'heading_open',
  'paragraph_open',
  'list_item_open',
  'tr_open',
  'fence',
  'code_block',
  'html_block',
  'hr',
])

const md = createParser()

export function renderDocument(text: string): RenderedDocument {
  const { tokens, facts } = parse(md, text)
  const uses = new Map<number, number>()
  const blocks: Block[] = []
  for (const group of topLevelGroups(tokens)) {
    const [start = 0, end = 0] = group[0]?.map ?? []
    markLines(group, start)
    const html = md.renderer.render(group, md.options, {})
    if (html === '') continue
    const hash = hashOf(html)
    const earlier = uses.get(hash) ?? 0
    uses.set(hash, earlier + 1)
    blocks.push({ key: `${hash}-${earlier}`, html, line: start + 1, endLine: end })
  }
  return { ...facts, blocks }
}

function* topLevelGroups(tokens: Token[]): Generator<Token[]> {
  let start = 0
  for (const [index, { level, nesting }] of tokens.entries()) {
    if (level !== 0 || nesting === 1) continue
    yield tokens.slice(start, index + 1)
    start = index + 1
  }
}

function markLines(group: Token[], blockStart: number): void {
  for (const token of group) {
    if (!token.map || !LINE_HOLDERS.has(token.type)) continue
    token.attrSet('data-line', token.map[0] - blockStart)
    token.attrSet('data-end', token.map[1] - 1 - blockStart)
  }
}

/** FNV-1a. A collision costs only a redraw. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash >>> 0
}
