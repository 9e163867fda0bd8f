import type { MarkdownIt } from 'markdown-it'
import type { Task } from '../document'
import { progressOf } from '../progress'
import { sectionsOf } from './sections'

/** A heading with tasks under it shows how many are done. */
export function phases(md: MarkdownIt): void {
  md.core.ruler.push('phases', (state) => {
    for (const { heading, level, from, to } of sectionsOf(state)) {
      if (level === 1 || level > 3) continue
      const items = state.tokens
        .slice(from, to)
        .filter(({ type, meta }) => type === 'list_item_open' && meta?.task)
      const { done, total } = progressOf(items.map(({ meta }) => meta?.task as Task))
      if (total === 0) continue
      heading.attrSet('data-progress', `${done} of ${total}`)
      heading.attrSet('style', `--done: ${Math.floor((100 * done) / total)}%`)
      if (done === total) heading.attrJoin('class', 'finished')
    }
  })
}
