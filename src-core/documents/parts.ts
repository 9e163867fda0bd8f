import type { Block, Flaw, Heading, RenderedDocument, Task } from './document'
import { hashOf } from './hash'

// In characters of HTML. A part is about a screenful.
const LEAST_PART = 6000
const LARGEST_PART = 20_000
const MOST_AT_ONCE = 2_000_000

/** Its lines are offsets from the part's own, so a part that only moved is not sent again. */
export interface PartContent {
  blocks: Block[]
  tasks: Pick<Task, 'line' | 'text'>[]
}

/** A run of blocks. It is what a page asks for, and what it draws at a time. */
export interface Part {
  key: string
  line: number
  endLine: number
  /** The length of its HTML. */
  size: number
  content: PartContent
}

/** What a page needs of a rendered document. */
export interface PartedDocument<OnePart = Part> {
  /** It differs whenever the text does. */
  version: string
  headings: Heading[]
  flaws: Flaw[]
  taskCount: number
  parts: OnePart[]
}

export type SentPart = Omit<Part, 'content'> & { content?: PartContent }

export function inParts(
  { blocks, tasks, headings, flaws }: RenderedDocument,
  version: string,
): PartedDocument {
  const parts: Part[] = []
  let [first, size, nextTask] = [0, 0, 0]
  for (const [index, block] of blocks.entries()) {
    size += block.html.length
    // Cut by a block's words, not its position, so that an edit moves few other cuts.
    const isCut = size >= LARGEST_PART || (size >= LEAST_PART && hashOf(block.key) % 2 === 0)
    if (!isCut && index < blocks.length - 1) continue
    const firstTask = nextTask
    while ((tasks[nextTask]?.line ?? Infinity) <= block.endLine) nextTask++
    parts.push(partOf(blocks.slice(first, index + 1), tasks.slice(firstTask, nextTask), size))
    ;[first, size] = [index + 1, 0]
  }
  return { version, headings, flaws, taskCount: tasks.length, parts }
}

function partOf(blocks: Block[], tasks: Task[], size: number): Part {
  const [start, endLine] = [blocks[0]?.line ?? 1, blocks.at(-1)?.endLine ?? 1]
  const content = {
    blocks: blocks.map((block) => ({ ...block, line: block.line - start, endLine: block.endLine - start })),
    tasks: tasks.map(({ line, text }) => ({ line: line - start, text })),
  }
  // A block's key stands for its HTML.
  const print = JSON.stringify([content.blocks.map(({ html, ...rest }) => rest), content.tasks])
  return { key: hashOf(print).toString(36), line: start, endLine, size, content }
}

/** Without what the page has already, and without more than it can take in between two frames. */
export function toSend(document: PartedDocument, known: string[]): PartedDocument<SentPart> {
  const isKnown = new Set(known)
  let sent = 0
  const parts = document.parts.map(({ content, ...part }) => {
    if (isKnown.has(part.key) || sent > MOST_AT_ONCE) return part
    sent += part.size
    return { ...part, content }
  })
  return { ...document, parts }
}

/** Asks until it has every part of one version. It gives back `earlier` itself when nothing has changed. */
export async function gathered(
  ask: (known: string[]) => Promise<PartedDocument<SentPart>>,
  earlier?: PartedDocument,
): Promise<PartedDocument> {
  const contents = new Map(earlier?.parts.map(({ key, content }) => [key, content]))
  for (;;) {
    const answer = await ask([...contents.keys()])
    if (answer.version === earlier?.version) return earlier
    const parts = answer.parts.flatMap((part) => {
      const content = part.content ?? contents.get(part.key)
      if (part.content) contents.set(part.key, part.content)
      return content ? { ...part, content } : []
    })
    if (parts.length === answer.parts.length) return { ...answer, parts }
  }
}

/** Of `count` things in order, the index of the last that passes. The first stands in when none does. */
export function lastPassing(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (passes(middle)) low = middle
    else high = middle - 1
  }
  return low
}

/** The part that shows a line. For a line between two, the one before it. */
export const partAt = (parts: Part[], line: number): Part | undefined =>
  parts[lastPassing(parts.length, (index) => (parts[index]?.line ?? 0) <= line)]
