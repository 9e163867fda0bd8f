import type { MarkdownIt, StateBlock, Token } from 'markdown-it'

const DISCLOSURE_LINE = /^<(?:\/?details(?: open)?>|summary>.*<\/summary>)/
const HARMLESS_TAG =
  /^<(\/?)(b|i|em|strong|code|kbd|sub|sup|details|summary)(?:(?<=<details) open(?:="")?)?>$/
const LINE_BREAK = /^<br ?\/?>$/i

/**
 * In CommonMark, a line such as `<name>` or `<script>` turns the lines after it into HTML, tasks and all.
 * Here only a comment that closes spans lines, and the tags of `<details>` stand alone.
 */
export function htmlBlocks(md: MarkdownIt): void {
  md.block.ruler.at(
    'html_block',
    (state, line, endLine, silent) => {
      const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
      if (state.src[start] !== '<' || (state.sCount[line] ?? 0) - state.blkIndent >= 4) return false
      const text = state.src.slice(start, state.eMarks[line])
      const isComment = text.startsWith('<!--')
      const close = isComment ? '-->' : DISCLOSURE_LINE.test(text) && '</details>'
      if (!close || lastIndexOf(state, close) < start) return false

      const end = isComment ? state.src.indexOf(close, start + 2) + close.length : start
      let last = line
      while (last < endLine && (state.eMarks[last] ?? end) < end) last++
      if (last === endLine) return false
      if (silent) return true
      const rest = state.src.slice(end, state.eMarks[last]).trim()
      if (rest) pushLine(state, rest, last, isComment)
      state.line = last + 1
      return true
    },
    { alt: ['paragraph', 'reference', 'blockquote'] },
  )
}

/** Looked up once, so that many openings with no close cost no more than one. */
const lastIndexOf = ({ env, src }: StateBlock, close: string) =>
  (env[close] ??= src.lastIndexOf(close)) as number

function pushLine(state: StateBlock, content: string, line: number, asParagraph: boolean): void {
  const [type, tag] = asParagraph ? ['paragraph', 'p'] : ['disclosure', '']
  const map = [line, line + 1]
  Object.assign(state.push(`${type}_open`, tag, 1), { map, hidden: !asParagraph })
  Object.assign(state.push('inline', '', 0), { map, content, children: [] })
  state.push(`${type}_close`, tag, -1).hidden = !asParagraph
}

/** Spec text is untrusted: HTML is shown as text, except for a few tags that have no attributes and are closed. */
export function inertHtml(md: MarkdownIt): void {
  md.core.ruler.push('harmless_tags', ({ tokens }) => {
    const openDisclosures: Token[] = []
    for (const [index, { children }] of tokens.entries()) {
      const open = new Map([
        ['details', tokens[index - 1]?.type === 'disclosure_open' ? openDisclosures : []],
      ])
      for (const child of children ?? []) {
        const [, slash, name] = (child.type === 'html_inline' && HARMLESS_TAG.exec(child.content)) || []
        if (!name) continue
        if (!open.has(name)) open.set(name, [])
        const opening = slash ? open.get(name)?.pop() : void open.get(name)?.push(child)
        if (!opening) continue
        opening.meta = { depth: 1 }
        child.meta = { depth: -1 }
      }
    }
  })

  md.renderer.rules.html_inline = (tokens, index) => {
    const { content = '', meta } = tokens[index] ?? {}
    if (meta || LINE_BREAK.test(content)) return content
    return content.startsWith('<!--') ? '' : md.utils.escapeHtml(content)
  }
}

/** How many `<details>` a token opens, less those that it closes. */
export const disclosureDepthOf = ({ children }: Token): number =>
  children?.reduce(
    (depth, { type, meta }) => depth + (type === 'html_inline' ? Number(meta?.depth ?? 0) : 0),
    0,
  ) ?? 0
