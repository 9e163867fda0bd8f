/** A plain shell, in a terminal with the same id. */
export interface Shell {
  id: string
  /** Its program, such as `zsh`. */
  name: string
  startedAt: number
}
