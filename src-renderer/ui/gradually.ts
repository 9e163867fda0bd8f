import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'

interface Pace<Item> {
  /** What tells an item that is already shown. Without it, the list grows at its end. */
  keyOf?: (item: Item, index: number) => unknown
  atOnce?: number
}

/** The same items, let in a batch a frame, so that hundreds of them do not hold up the page. */
export function useGradually<Item>(
  items: () => readonly Item[],
  { keyOf = (_item, index) => index, atOnce = 60 }: Pace<Item> = {},
): Readonly<ShallowRef<Item[]>> {
  const shown = shallowRef<Item[]>([])
  let idle = 0

  function admit(all: readonly Item[]) {
    const admitted = new Set(shown.value.map(keyOf))
    let room = atOnce
    shown.value = all.filter((item, index) => admitted.has(keyOf(item, index)) || room-- > 0)
    cancelIdleCallback(idle)
    if (shown.value.length < all.length) idle = requestIdleCallback(() => admit(all), { timeout: 200 })
  }

  watch(items, admit, { immediate: true })
  onScopeDispose(() => cancelIdleCallback(idle))
  return shown
}
