import type { MarkdownIt } from 'markdown-it'

const COMMENT = /<!--[\s\S]*?-->/g
const ESCAPED_HARMLESS_TAG = /&lt;(\/?(?:br|kbd|sub|sup|details|summary)) ?\/?&gt;/gi

/** Spec text is untrusted: HTML is shown as text, except for a few tags with no attributes. */
export function inertHtml(md: MarkdownIt): void {
  const inert = (html = '') =>
    md.utils.escapeHtml(html.replace(COMMENT, '')).replace(ESCAPED_HARMLESS_TAG, '<$1>')

  md.renderer.rules.html_inline = (tokens, index) => inert(tokens[index]?.content)
  md.renderer.rules.html_block = (tokens, index, _options, _env, renderer) => {
    const token = tokens[index]
    const html = inert(token?.content).trim()
    return token && html ? `<p${renderer.renderAttrs(token)}>${html}</p>` : ''
  }
}
