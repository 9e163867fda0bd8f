import type { Block } from '../documents/document'
import { hunksOf } from './revision'

/** A passage that is gone is shown beside the next one, and a rule between them has no passage. */
const NEIGHBOURS = 2

/** Two versions of a document without the long stretches that they share, so that comparing costs as the change does. */
export function changedBlocks(before: Block[], after: Block[]): { before: Block[]; after: Block[] } {
  const keysOf = (blocks: Block[]) => blocks.map(({ key }) => key)
  const hunks = hunksOf(keysOf(before), keysOf(after))
  const around = (blocks: Block[], spans: [number, number][]) => [
    ...new Set(spans.flatMap(([from, to]) => blocks.slice(Math.max(0, from - NEIGHBOURS), to + NEIGHBOURS))),
  ]
  return {
    before: around(
      before,
      hunks.map(({ from, to }) => [from, to]),
    ),
    after: around(
      after,
      hunks.map(({ newFrom, newTo }) => [newFrom, newTo]),
    ),
  }
}
