import type { MarkdownIt } from 'markdown-it'
import { factsOf, firstLineOf } from './tokens'

export function flaws(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'flaws', (state) => {
    const found = factsOf(state).flaws
    for (const token of state.tokens) {
      const line = firstLineOf(token)
      // The parser drops whatever is inside a token this deep, without a word.
      if (token.nesting === 1 && token.level + 1 >= (md.options.maxNesting ?? Infinity)) {
        found.push({ kind: 'too-deep', line })
        return
      }
      if (token.type !== 'fence' || !token.map) continue
      const contentLines = token.content === '' ? 0 : token.content.replace(/\n$/, '').split('\n').length
      if (token.map[1] - token.map[0] < contentLines + 2) found.push({ kind: 'open-fence', line })
    }
  })
}
