import { lastPassing } from '@core/documents/parts'

// The link between the page's elements and the lines of the source.

/** The innermost element around a node that stands for source lines. */
export const lineHolderOf = (node: EventTarget | null): HTMLElement | null =>
  node instanceof Element ? node.closest<HTMLElement>('[data-line]') : null

export function lineOf(holder: HTMLElement): number {
  return Number(holder.closest<HTMLElement>('[data-block]')?.dataset.block) + Number(holder.dataset.line)
}

export const blocksOf = (article: HTMLElement): HTMLElement[] =>
  Array.from(article.querySelectorAll<HTMLElement>(':scope > [data-block]'))

/** The last block or gap that passes, or else the first. Whatever is put above the document comes before them all. */
export function lastBlock(
  article: HTMLElement,
  passes: (block: HTMLElement) => boolean,
): HTMLElement | undefined {
  const children = article.children as HTMLCollectionOf<HTMLElement>
  const isBlock = (index: number) => children[index]?.dataset.block !== undefined
  const index = lastPassing(children.length, (at) => !isBlock(at) || passes(children[at] as HTMLElement))
  return children[isBlock(index) ? index : index + 1]
}

export const blockAt = (article: HTMLElement, line: number): HTMLElement | undefined =>
  lastBlock(article, ({ dataset }) => Number(dataset.block) <= line)

/** The innermost element that shows a line. For a line that shows nothing, the block before it. */
export function holderAt(article: HTMLElement, line: number): HTMLElement | undefined {
  const block = blockAt(article, line)
  const offset = line - Number(block?.dataset.block)
  const holders = Array.from(block?.querySelectorAll<HTMLElement>('[data-line]') ?? [])
  return (
    holders.findLast(({ dataset }) => Number(dataset.line) <= offset && offset <= Number(dataset.end)) ??
    holders.at(-1)
  )
}
