import { patternOf, type WritingFinding } from '@core/checks/writing'
import { diffWords } from '@core/review/word-diff'
import { rangeIn } from '../comments/passages'
import '@renderer/ui/word-diff.css'
import './marks.css'

/** Takes a mark off again. */
type Undo = () => void

const NOT_WORDS = '.line-slot, .requirement-id, .punctuation, .words-removed'

function textNodesIn(element: HTMLElement, skipped = NOT_WORDS): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  const nodes: Text[] = []
  while (walker.nextNode())
    if (!walker.currentNode.parentElement?.closest(skipped)) nodes.push(walker.currentNode as Text)
  return nodes
}

function highlight(name: string, ranges: Range[]): Undo {
  const marks = CSS.highlights.get(name) ?? new Highlight()
  CSS.highlights.set(name, marks)
  for (const range of ranges) marks.add(range)
  return () => ranges.forEach((range) => marks.delete(range))
}

/** A wavy line under the words that the writing check names. */
export function underline(holders: HTMLElement[], findings: WritingFinding[]): Undo {
  const nodes = [
    ...new Set(holders.flatMap((holder) => textNodesIn(holder, `${NOT_WORDS}, code, .question`))),
  ]
  const ranges = findings.flatMap((finding) =>
    nodes.flatMap((node) =>
      [...node.data.matchAll(patternOf(finding))].map(({ 0: words, index }) =>
        rangeIn([node], index, index + words.length),
      ),
    ),
  )
  return highlight('vague-words', ranges)
}

/** Puts the words that were signed beside those that replaced them. */
export function showRewording(holder: HTMLElement, earlier: string): Undo {
  const nodes = textNodesIn(holder)
  const text = nodes.map(({ data }) => data).join('')
  let at = text.length - text.trimStart().length
  const changes = diffWords(earlier, text.trim()).map(({ kind, text: words }) => {
    const start = at
    if (kind !== 'removed') at += words.length
    return { kind, words, range: rangeIn(nodes, start, at) }
  })
  const struck = changes
    .filter(({ kind }) => kind === 'removed')
    .map(({ words, range }) => {
      const element = Object.assign(document.createElement('del'), {
        className: 'words-removed signed-words',
        textContent: words,
      })
      range.insertNode(element)
      // The range that starts at this very place has just grown around the new element.
      for (const other of changes)
        if (other.kind === 'added' && other.range.intersectsNode(element)) other.range.setStartAfter(element)
      return element
    })
  const undo = highlight(
    'reworded-words',
    changes.filter(({ kind }) => kind === 'added').map(({ range }) => range),
  )
  return () => {
    undo()
    for (const element of struck) element.remove()
  }
}
