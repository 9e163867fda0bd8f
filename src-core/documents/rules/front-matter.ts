import type { MarkdownIt } from 'markdown-it'

const FRONT_MATTER = /^---[ \t]*\n[\w-]+:.*\n(?:.*\n)*?---[ \t]*(?=\n|$)/

/** YAML between `---` lines at the very top is shown as metadata, not as a rule and a heading. */
export function frontMatter(md: MarkdownIt): void {
  md.block.ruler.before('table', 'front_matter', (state, line) => {
    const found = line === 0 && state.level === 0 && FRONT_MATTER.exec(state.src)
    if (!found) return false
    const lines = found[0].split('\n')
    const token = state.push('code_block', 'code', 0)
    token.content = lines.slice(1, -1).join('\n')
    token.map = [0, lines.length]
    token.attrSet('class', 'front-matter')
    state.line = lines.length
    return true
  })
}
