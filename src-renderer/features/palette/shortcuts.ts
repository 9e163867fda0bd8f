const MAC_KEYS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' }
const KEYS: Record<string, string> = {
  Mod: 'Ctrl',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}

/** A command's shortcut as the keyboard shows it. */
export const shortcutLabel = (shortcut: string, onMac: boolean): string =>
  shortcut
    .split(/\+(?!$)/)
    .map((key) => (onMac ? MAC_KEYS[key] : undefined) ?? KEYS[key] ?? key)
    .join(onMac ? '' : '+')
