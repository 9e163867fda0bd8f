import type { Part, PartContent } from '@core/documents/parts'
import { phrasePattern } from '@core/words'
import { textIn } from './html-text'

export const MOST_MATCHES = 2000
const SLICE_MS = 10

const matchesIn = (text: string, words: string) =>
  words.trim() ? text.matchAll(new RegExp(phrasePattern(words), 'giu')) : []

/** Each place where the words show in an element, in any letter case and across its markup. */
export function rangesOf(words: string, root: HTMLElement): Range[] {
  const pieces: { node: Text; start: number }[] = []
  let text = ''
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, (node) =>
    node instanceof Element && node.matches('[hidden], style, .fence:has(.diagram) > pre')
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  )
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!(node instanceof Text)) continue
    pieces.push({ node, start: text.length })
    text += node.data
  }

  let at = 0
  function positionOf(offset: number): [Node, number] {
    while ((pieces[at + 1]?.start ?? Infinity) <= offset) at++
    return [pieces[at]?.node ?? root, offset - (pieces[at]?.start ?? 0)]
  }

  const ranges: Range[] = []
  for (const { 0: found, index } of matchesIn(text, words)) {
    const range = new Range()
    range.setStart(...positionOf(index))
    const [node, last] = positionOf(index + found.length - 1)
    range.setEnd(node, last + 1)
    if (ranges.push(range) === MOST_MATCHES) break
  }
  return ranges
}

const texts = new WeakMap<PartContent, string>()

function textOf(content: PartContent): string {
  const text = texts.get(content) ?? content.blocks.map(({ html }) => textIn(html)).join('')
  texts.set(content, text)
  return text
}

/** The first line of a part for each match in it, whether or not it is drawn. It leaves time for frames. */
export async function linesWith(words: string, parts: Part[], signal: AbortSignal): Promise<number[]> {
  const lines: number[] = []
  let deadline = performance.now() + SLICE_MS
  for (const { content, line } of words.trim() ? parts : []) {
    const count = [...matchesIn(textOf(content), words)].length
    lines.push(...Array<number>(Math.min(count, MOST_MATCHES)).fill(line))
    if (lines.length >= MOST_MATCHES) break
    if (performance.now() < deadline) continue
    await new Promise((next) => setTimeout(next))
    if (signal.aborted) break
    deadline = performance.now() + SLICE_MS
  }
  return lines
}
