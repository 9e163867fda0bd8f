import { onEvent } from '@renderer/app/api'
import { useSettling } from '@renderer/app/settling'

/** An agent writes many files a second, and each look runs git. */
const SETTLE_MS = 500

/** Looks again, soon after any file has changed. */
export function useCodeChanges(look: () => Promise<void>): void {
  onEvent('files.changed', useSettling(look, SETTLE_MS))
}
