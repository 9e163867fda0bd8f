import type { MarkdownIt, Token } from 'markdown-it'

export const languageOf = ({ info }: Token): string => /^\S*/.exec(info.trim())?.[0].toLowerCase() ?? ''

/** A fence names its language on a wrapper, where the window can colour it or draw a diagram in its place. */
export function fences(md: MarkdownIt): void {
  const { escapeHtml } = md.utils
  md.renderer.rules.fence = (tokens, index, _options, _env, renderer) => {
    const token = tokens[index]
    if (!token) return ''
    const code = (token.meta?.highlighted as string | undefined) ?? escapeHtml(token.content)
    const language = escapeHtml(languageOf(token))
    return `<div class="fence" data-language="${language}"${renderer.renderAttrs(token)}><pre><code>${code}</code></pre></div>`
  }
}
