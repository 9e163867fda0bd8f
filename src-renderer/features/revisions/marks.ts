import type { Block } from '@core/documents/document'
import { collapseSpace } from '@core/documents/lines'
import { pairPassages } from '@core/review/pairing'
import { diffWords } from '@core/review/word-diff'
import '@renderer/ui/word-diff.css'
import { passageOf, pointAt, textNodesOf } from '../comments/passages'
import { blockAt } from '../document/lines'

/** A passage of the page that is new, reworded, or next to one that is gone. */
export interface Change {
  before: string
  gone: boolean
  /** Its block's key and first line, and which of that block's line holders it is. */
  key: string
  line: number
  nth: number
  /** What is gone was above this passage, as nothing came before it. */
  above: boolean
}

/** Read from the HTML rather than from the page, where other features add words of their own. */
function passagesIn(blocks: Block[]) {
  const inert = document.createElement('template')
  return blocks.flatMap(({ html, key, line }) => {
    inert.innerHTML = html
    return Array.from(inert.content.querySelectorAll('[data-line]'), (holder, nth) => ({
      text: passageOf(holder),
      key,
      line,
      nth,
    })).filter(({ text }) => text.trim() !== '')
  })
}

export function changesBetween(before: Block[], after: Block[]): Change[] {
  const passages = passagesIn(after)
  const texts = (all: { text: string }[]) => all.map(({ text }) => text)
  return pairPassages(texts(passagesIn(before)), texts(passages)).flatMap(({ before, index, gone }) => {
    const passage = passages[index] ?? passages.at(-1)
    return passage
      ? {
          before,
          gone,
          key: passage.key,
          line: passage.line,
          nth: passage.nth,
          above: index < passages.length,
        }
      : []
  })
}

const marked = (tag: 'ins' | 'del', text = '') =>
  Object.assign(document.createElement(tag), {
    className: tag === 'ins' ? 'words-added' : 'words-removed',
    textContent: text,
  })

/** Nothing while its block is not in the page, as when the document has changed again. */
export function holderOf(article: HTMLElement, { key, line, nth }: Change): Element | undefined {
  const near = blockAt(article, line)
  const block = near?.dataset.key === key ? near : article.querySelector(`:scope > [data-key="${key}"]`)
  return block?.querySelectorAll('[data-line]')[nth]
}

/** Marks the changes in the page, and gives the function that takes every mark out again. */
export function markChanges(article: HTMLElement, changes: Change[], showWords: boolean): () => void {
  const cleanUps = changes.flatMap((change) => {
    const { nth, before, gone, above } = change
    const holder = holderOf(article, change)
    if (!holder) return []
    const added = !showWords
      ? []
      : gone
        ? [showGone((nth === 0 && above && holder.closest('[data-block] > *')) || holder, before, above)]
        : markWords(holder, before)
    if (!(gone && showWords)) holder.setAttribute('data-changed', '')
    return () => {
      holder.removeAttribute('data-changed')
      for (const element of added) element.replaceWith(...(element.matches('ins') ? element.childNodes : []))
    }
  })
  return () => cleanUps.forEach((cleanUp) => cleanUp())
}

function showGone(holder: Element, text: string, above: boolean): HTMLElement {
  const isRow = holder instanceof HTMLTableRowElement
  const line = document.createElement(isRow ? 'tr' : holder instanceof HTMLLIElement ? 'li' : 'p')
  line.className = 'passage-gone'
  line.setAttribute('data-changed', '')
  const cell =
    isRow && line.appendChild(Object.assign(document.createElement('td'), { colSpan: holder.cells.length }))
  ;(cell || line).append(marked('del', collapseSpace(text)))
  if (above) holder.before(line)
  else holder.parentElement?.append(line)
  return line
}

function markWords(holder: Element, before: string): HTMLElement[] {
  // The space between a row's cells is no place for a mark.
  const canHoldMark = (node: Text) => node.parentElement?.matches('tr') === false
  const added: HTMLElement[] = []
  let offset = 0
  for (const { kind, text } of diffWords(before, passageOf(holder))) {
    const start = offset
    if (kind !== 'removed') offset += text.length
    if (kind === 'same' || text.trim() === '') continue
    for (const at of [start, offset]) {
      const [node, within = 0] = pointAt(textNodesOf(holder), at) ?? []
      if (node && within > 0 && within < node.length) node.splitText(within)
    }
    let passed = 0
    const nodes = textNodesOf(holder)
      .map((node) => ({ node, from: (passed += node.length) - node.length }))
      .filter(({ node }) => canHoldMark(node))
    if (kind === 'removed') {
      const mark = marked('del', text)
      const next = nodes.find(({ from }) => from === start)
      if (next) next.node.before(mark)
      else (nodes.findLast(({ from }) => from < start)?.node ?? nodes[0]?.node)?.after(mark)
      added.push(mark)
    }
    for (const { node, from } of nodes) {
      if (from < start || from >= offset || node.data.trim() === '') continue
      const mark = marked('ins')
      node.replaceWith(mark)
      mark.append(node)
      added.push(mark)
    }
  }
  return added
}
