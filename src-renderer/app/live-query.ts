import { shallowRef, watch, type ShallowRef } from 'vue'
import { touches } from '@core/paths'
import { outcomeOf } from '@core/refusal'
import { onEvent } from './api'

export interface LiveQuery<Value> {
  /** The last answer. It stays until the next one comes, so nothing flickers. */
  value: ShallowRef<Value | undefined>
  error: ShallowRef<string | undefined>
  reload: () => Promise<void>
  /** The same for what may come in bursts: one load runs, and one more follows it. */
  refresh: () => void
}

/**
 * Loads something about a file or folder, and again whenever that changes on disk. The one that is `first` is
 * asked ahead of the others that a change concerns.
 */
export function useLiveQuery<Value>(
  path: () => string | undefined,
  load: (path: string) => Promise<Value>,
  { first = false } = {},
): LiveQuery<Value> {
  const value = shallowRef<Value>()
  const error = shallowRef<string>()
  let latest = 0
  let isLoading = false
  let hasChanged = false

  async function reload() {
    const request = ++latest
    const subject = path()
    isLoading = true
    hasChanged = false
    const outcome = await outcomeOf(() => (subject === undefined ? undefined : load(subject)))
    if (request !== latest) return
    value.value = outcome.ok ? outcome.value : undefined
    error.value = outcome.ok ? undefined : outcome.message
    isLoading = false
    if (hasChanged) void reload()
  }

  /** Changes that come during a load share the next one, so a file that keeps changing builds no queue. */
  function onChange() {
    hasChanged = true
    if (!isLoading) void reload()
  }

  watch(path, reload, { immediate: true })
  onEvent('files.changed', (changed) => {
    const subject = path()
    if (subject === undefined || !touches(changed, subject)) return
    if (first) onChange()
    else queueMicrotask(onChange)
  })
  return { value, error, reload, refresh: onChange }
}
