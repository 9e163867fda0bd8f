import type { MarkdownIt } from 'markdown-it'
import { collapseSpace } from '../lines'
import { factsOf, firstLineOf, listItems } from './tokens'

/** A box, then Kiro's star for "optional". A bracket that opens a link is no box. */
const BOX = /^\[([ xX✓~-])\](?![([])(\\?\*(?!\*))?\s*/
const TASK_ID = /^\**(T\d+(?:\.\d+)*[a-z']?|[A-Z]+-?\d+(?:\.\d+)*|\d+(?:\.\d+)+|\d+(?=\.))(?!\w)/

/** A task is any list item that opens with a box, at any depth. */
export function tasks(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'tasks', (state) => {
    for (const { item, inline } of listItems(state)) {
      const [box, mark = '', star] = BOX.exec(inline.content) ?? []
      if (!box) continue
      inline.content = inline.content.slice(box.length)
      const done = 'xX✓'.includes(mark)
      item.meta = { done }
      item.attrJoin('class', done ? 'task done' : 'task')
      factsOf(state).tasks.push({
        id: TASK_ID.exec(inline.content)?.[1] ?? null,
        text: collapseSpace(inline.content),
        done,
        optional: star !== undefined,
        line: firstLineOf(inline),
      })
    }
  })

  md.renderer.rules.list_item_open = (tokens, index, options, _env, renderer) => {
    const open = renderer.renderToken(tokens, index, options)
    const done = tokens[index]?.meta?.done
    if (done === undefined) return open
    return `${open}<input type="checkbox" disabled aria-label="Done"${done ? ' checked' : ''}>`
  }
}
