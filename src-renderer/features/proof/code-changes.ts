import { onScopeDispose } from 'vue'
import { onEvent } from '@renderer/app/api'

/** An agent writes many files a second, and each look runs git. */
const SETTLE_MS = 500

/** Looks again, soon after any file has changed. */
export function useCodeChanges(look: () => Promise<void>): void {
  let waiting: number | undefined
  onEvent('files.changed', () => {
    waiting ??= window.setTimeout(() => {
      waiting = undefined
      void look()
    }, SETTLE_MS)
  })
  onScopeDispose(() => clearTimeout(waiting))
}
