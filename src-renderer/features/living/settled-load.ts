import { shallowRef } from 'vue'
import { useSettling } from '@renderer/app/settling'

const SETTLE_MS = 250

/** A value that any file may change. Only the latest answer counts. */
export function useSettledLoad<Value>(load: () => Promise<Value>) {
  const value = shallowRef<Value>()
  let latest = 0

  async function now() {
    const request = ++latest
    const loaded = await load()
    if (request === latest) value.value = loaded
  }

  return { value, now, soon: useSettling(now, SETTLE_MS) }
}
