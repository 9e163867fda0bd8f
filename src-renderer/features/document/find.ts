import { phrasePattern } from '@core/words'

const MOST_MATCHES = 2000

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

  const pattern = phrasePattern(words)
  const ranges: Range[] = []
  for (const { 0: found, index } of pattern ? text.matchAll(new RegExp(pattern, 'giu')) : []) {
    const range = new Range()
    range.setStart(...positionOf(index))
    const [node, last] = positionOf(index + found.length - 1)
    range.setEnd(node, last + 1)
    if (ranges.push(range) === MOST_MATCHES) break
  }
  return ranges
}
