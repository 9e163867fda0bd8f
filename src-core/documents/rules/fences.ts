import type { MarkdownIt } from 'markdown-it'

/** A fence names its language on a wrapper, where the window can draw a diagram in its place. */
export function fences(md: MarkdownIt): void {
  const { escapeHtml } = md.utils
  md.renderer.rules.fence = (tokens, index, _options, _env, renderer) => {
    const token = tokens[index]
    if (!token) return ''
    const language = escapeHtml(/^\S*/.exec(token.info.trim())?.[0].toLowerCase() ?? '')
    const code = `<pre><code>${escapeHtml(token.content)}</code></pre>`
    return `<div class="fence" data-language="${language}"${renderer.renderAttrs(token)}>${code}</div>`
  }
}
