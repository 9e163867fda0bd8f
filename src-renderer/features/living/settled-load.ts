import { onScopeDispose, shallowRef } from 'vue'
import { useToasts } from '@renderer/app/toasts'

/** A run or a checkout changes many files, and one load after them will do. */
const SETTLE_MS = 250

/** A value that any file may change. Only the latest answer counts. */
export function useSettledLoad<Value>(load: () => Promise<Value>) {
  const value = shallowRef<Value>()
  let latest = 0
  let timer: number | undefined

  async function now() {
    const request = ++latest
    const loaded = await load()
    if (request === latest) value.value = loaded
  }

  function soon() {
    timer ??= window.setTimeout(() => {
      timer = undefined
      now().catch(useToasts().showError)
    }, SETTLE_MS)
  }

  onScopeDispose(() => clearTimeout(timer))
  return { value, now, soon }
}
