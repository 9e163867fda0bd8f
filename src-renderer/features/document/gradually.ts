import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'

const AT_ONCE = 60

/** The same annotations, let in a batch a frame, so that hundreds of them do not hold up the page. */
export function useGradually<Item extends { id: string }>(items: () => Item[]): Readonly<ShallowRef<Item[]>> {
  const shown = shallowRef<Item[]>([])
  let idle = 0

  function admit(all: Item[]) {
    const admitted = new Set(shown.value.map(({ id }) => id))
    let room = AT_ONCE
    shown.value = all.filter(({ id }) => admitted.has(id) || room-- > 0)
    cancelIdleCallback(idle)
    if (shown.value.length < all.length) idle = requestIdleCallback(() => admit(all), { timeout: 200 })
  }

  watch(items, admit, { immediate: true })
  onScopeDispose(() => cancelIdleCallback(idle))
  return shown
}
