export interface MenuItem {
  label: string
  icon?: string
  /** Quiet text at the far end, such as a shortcut. */
  hint?: string
  /** Draws a line above it. */
  separated?: boolean
  run: () => unknown
}
