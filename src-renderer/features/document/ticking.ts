import { nextTick } from 'vue'
import { partAt } from '@core/documents/parts'
import type { DocumentContext } from './context'
import { editingIn, type Scope } from './scope'
import { holderAt, lineOf } from './lines'

/** The handler for a change of a task's box. */
export function useTicking(
  path: string,
  { article, document: rendered }: DocumentContext,
  reload: () => Promise<void>,
  scope?: Scope,
) {
  return async ({ target: box }: Event): Promise<void> => {
    if (!(box instanceof HTMLInputElement) || !box.matches('.task > input') || !box.parentElement) return
    const itemLine = lineOf(box.parentElement)
    const part = partAt(rendered.value?.parts ?? [], itemLine)
    const found = part?.content.tasks.find(({ line }) => part.line + line >= itemLine)
    if (!part || !found) return
    const task = { line: part.line + found.line, text: found.text }
    try {
      await editingIn(scope).tick({ path, task, done: box.checked })
    } catch (error) {
      box.checked = box.defaultChecked
      throw error
    }
    await reload()
    await nextTick()
    // The redraw replaced the box that had the focus. If that was a frame ago, `keepFocus` gave it to the article.
    const { activeElement, body } = document
    if (article.value && (activeElement === body || activeElement === article.value))
      holderAt(article.value, task.line)
        ?.closest('.task')
        ?.querySelector('input')
        ?.focus({ preventScroll: true })
  }
}
