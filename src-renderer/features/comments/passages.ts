import { phrasePattern } from '@core/words'
import { lineHolderOf, lineOf } from '../document/lines'
import type { Target } from './draft'

// A passage is the text that one line holder shows itself, without what is nested in it or put beside it.

const NOT_TEXT = '.line-slot, .diagram, .diagram-error, .words-removed, button'

export function textNodesOf(holder: Element): Text[] {
  return Array.from(holder.childNodes).flatMap((node) => {
    if (node instanceof Text) return node
    return node instanceof Element && !node.matches(`[data-line], ${NOT_TEXT}`) ? textNodesOf(node) : []
  })
}

export const passageOf = (holder: Element): string =>
  textNodesOf(holder)
    .map(({ data }) => data)
    .join('')

/** Where an offset into a passage is. Between two nodes, it is the start of the second that has words. */
export function pointAt(nodes: Text[], offset: number): [Text, number] | undefined {
  let left = offset
  for (const node of nodes) {
    if (left < node.length || node === nodes.at(-1)) return [node, Math.min(left, node.length)]
    left -= node.length
  }
  return undefined
}

export function rangeIn(nodes: Text[], from: number, to: number): Range {
  const range = new Range()
  const [start, end] = [pointAt(nodes, from), pointAt(nodes, to)]
  if (start) range.setStart(...start)
  if (end) range.setEnd(...end)
  return range
}

export function rangeOfWords(holder: Element, words: string): Range | undefined {
  const found = new RegExp(phrasePattern(words)).exec(passageOf(holder))
  return found ? rangeIn(textNodesOf(holder), found.index, found.index + found[0].length) : undefined
}

/** The words that are selected in a document, as far as the end of the passage that they start in. */
export function selectionIn(article: HTMLElement): { holder: HTMLElement; target: Target } | undefined {
  const selection = getSelection()
  if (!selection || selection.isCollapsed) return undefined
  const range = selection.getRangeAt(0)
  const { startContainer: start, endContainer: end, startOffset, endOffset } = range
  const element = start instanceof Element ? start : start.parentElement
  const holder = lineHolderOf(element)
  if (!holder || !article.contains(holder) || element?.closest('.line-slot')) return undefined
  const words = textNodesOf(holder)
    .filter((node) => range.intersectsNode(node))
    .map((node) => node.data.slice(node === start ? startOffset : 0, node === end ? endOffset : undefined))
    .join('')
    .trim()
  const line = lineOf(holder)
  const endLine = line + Number(holder.dataset.end) - Number(holder.dataset.line)
  return words === '' ? undefined : { holder, target: { line, endLine, words } }
}
