import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 10

/** The items, with a pause for the thread's other work whenever the loop over them has held it for a while. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let deadline = performance.now() + SLICE_MS
  for (const item of items) {
    yield item
    if (performance.now() < deadline) continue
    await nextTurn()
    deadline = performance.now() + SLICE_MS
  }
}
