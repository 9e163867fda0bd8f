import { shallowRef, watch, type ShallowRef } from 'vue'
import { touches } from '@core/paths'
import { outcomeOf } from '@core/refusal'
import { onEvent } from './api'

export interface LiveQuery<Value> {
  /** The last answer. It stays until the next one comes, so nothing flickers. */
  value: ShallowRef<Value | undefined>
  error: ShallowRef<string | undefined>
  reload: () => Promise<void>
}

/** Loads something about a file or folder, and again whenever that changes on disk. */
export function useLiveQuery<Value>(
  path: () => string | undefined,
  load: (path: string) => Promise<Value>,
): LiveQuery<Value> {
  const value = shallowRef<Value>()
  const error = shallowRef<string>()
  let latest = 0

  async function reload() {
    const request = ++latest
    const subject = path()
    const outcome = await outcomeOf(() => (subject === undefined ? undefined : load(subject)))
    if (request !== latest) return
    value.value = outcome.ok ? outcome.value : undefined
    error.value = outcome.ok ? undefined : outcome.message
  }

  watch(path, reload, { immediate: true })
  onEvent('files.changed', (changed) => {
    const subject = path()
    if (subject !== undefined && touches(changed, subject)) void reload()
  })
  return { value, error, reload }
}
