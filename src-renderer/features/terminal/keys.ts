/** `window` leaves the key to the window's own shortcuts. */
export type KeyAction = 'copy' | 'paste' | 'find' | 'newline' | 'window'

const ACTIONS: Record<string, KeyAction> = { c: 'copy', v: 'paste', f: 'find', j: 'window', '`': 'window' }

/** What a key does in a terminal, or null when it is the program's. */
export function keyActionOf(
  { key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
  { onMac, hasSelection }: { onMac: boolean; hasSelection: boolean },
): KeyAction | null {
  if (key === 'Enter' && shiftKey) return 'newline'
  // Tab is the program's, so this is the way out.
  if (key === 'F6') return 'window'
  if (altKey || !(onMac ? metaKey : ctrlKey)) return null
  const action = ACTIONS[key.toLowerCase()]
  if (onMac || (shiftKey && /^[a-z]$/i.test(key))) return action ?? 'window'
  return action === 'copy' && !hasSelection ? null : (action ?? null)
}
