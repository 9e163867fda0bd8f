import type { Token } from 'markdown-it'
import { isMarkdown } from '../paths'
import { Refusal } from '../refusal'
import { groupsOf } from './blocks'
import type { Block, RenderedDocument } from './document'
import { hashOf } from './hash'
import { withoutBom } from './lines'
import { createParser, parse, rememberFacts } from './parser'

/** The elements that a person can point at, such as to comment. */
const LINE_HOLDERS = new Set([
  'heading_open',
  'paragraph_open',
  'list_item_open',
  'tr_open',
  'fence',
  'code_block',
  'hr',
])

const md = createParser()

/** @param adapt Changes the tokens before they are drawn, such as to point links elsewhere. */
export function renderDocument(text: string, adapt?: (tokens: Token[]) => void): RenderedDocument {
  const { tokens, facts } = parse(md, text)
  rememberFacts(text, facts)
  const tooDeep = facts.flaws.find(({ kind }) => kind === 'too-deep')
  if (tooDeep)
    throw new Refusal(
      'too-large',
      `Line ${tooDeep.line} has lists or quotes nested deeper than Specdesk reads.`,
    )
  adapt?.(tokens)

  const uses = new Map<number, number>()
  const blocks: Block[] = []
  for (const { tokens: group, start, end, look } of groupsOf(tokens)) {
    markLines(group, start)
    const html = md.renderer.render(group, md.options, {})
    const hash = hashOf(html)
    const earlier = uses.get(hash) ?? 0
    uses.set(hash, earlier + 1)
    blocks.push({ key: `${hash}-${earlier}`, html, look, line: start + 1, endLine: end })
  }
  return { ...facts, blocks }
}

/** Markdown as a document, and any other text, such as a YAML contract or a source file, as code. */
export function renderFile(path: string, text: string, adapt?: (tokens: Token[]) => void): RenderedDocument {
  if (isMarkdown(path) || text.trim() === '') return renderDocument(text, adapt)
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2)
  const fence = '`'.repeat(longestRun + 1)
  const language = /\.(\w+)$/.exec(path)?.[1] ?? ''
  const code = withoutBom(text).replace(/\r?\n$/, '')
  const rendered = renderDocument(`${fence}${language}\n${code}\n${fence}`, adapt)
  return {
    ...rendered,
    // The fence's own two lines are not the file's.
    blocks: rendered.blocks.map((block, index, all) => ({
      ...block,
      look: `source ${block.look}`.trim(),
      line: Math.max(1, block.line - 1),
      endLine: block.endLine - (index === all.length - 1 ? 2 : 1),
    })),
  }
}

function markLines(group: Token[], blockStart: number): void {
  for (const token of group) {
    if (!token.map || !LINE_HOLDERS.has(token.type)) continue
    token.attrSet('data-line', token.map[0] - blockStart)
    token.attrSet('data-end', token.map[1] - 1 - blockStart)
  }
}
