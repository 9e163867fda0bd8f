export interface MenuItem {
  label: string
  icon?: string
  /** Quiet text at the far end, such as a shortcut. */
  hint?: string
  /** Draws a line above it. */
  separated?: boolean
  /** Left out of a whole group's menu, where one slip would reach every spec. */
  pickedOnly?: boolean
  run: () => unknown
}
