import type { Part } from '@core/documents/parts'
import { textIn } from './html-text'

const GAP = /<div [^>]*data-block="(\d+)" data-last="(\d+)"[^>]*><\/div>/g

/** The browser copies only what is in the page, so a selection across a gap is put together here. */
export function copyAcrossGaps(event: ClipboardEvent, article: HTMLElement, parts: Part[]): void {
  const range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined
  if (!range || ![...article.querySelectorAll(':scope > .gap')].some((gap) => range.intersectsNode(gap)))
    return
  const copy = document.createElement('template')
  copy.content.append(range.cloneContents())
  for (const unseen of copy.content.querySelectorAll('[hidden], style, button, .row-slot')) unseen.remove()
  const html = copy.innerHTML.replace(GAP, (_gap, first: string, last: string) =>
    parts
      .filter(({ line }) => Number(first) <= line && line <= Number(last))
      .flatMap(({ content }) => content.blocks.map((block) => block.html))
      .join(''),
  )
  event.clipboardData?.setData('text/html', html)
  event.clipboardData?.setData('text/plain', textIn(html))
  event.preventDefault()
}
