/** One visible row of a tree. */
export interface TreeRow {
  id: string
  /** What typing a few letters looks for. */
  label: string
  level: number
  position: number
  siblings: number
  /** Undefined for a row that has no children. */
  expanded?: boolean
  selected?: boolean
  /** It can be one of several that are picked for the menu. */
  pickable?: boolean
}

/** The rows from one to another, both included, whichever comes first. */
export function rowsBetween(rows: TreeRow[], fromId: string | undefined, toId: string): TreeRow[] {
  const to = rows.findIndex(({ id }) => id === toId)
  const from = rows.findIndex(({ id }) => id === fromId)
  return from < 0 ? rows.slice(to, to + 1) : rows.slice(Math.min(from, to), Math.max(from, to) + 1)
}

/** The row that a key moves the focus to, by the ARIA tree pattern. */
export function rowAfterKey(rows: TreeRow[], index: number, key: string): number | undefined {
  const { level = 1, expanded } = rows[index] ?? {}
  const moves: Record<string, () => number> = {
    ArrowDown: () => index + 1,
    ArrowUp: () => index - 1,
    Home: () => 0,
    End: () => rows.length - 1,
    ArrowRight: () => (expanded ? index + 1 : index),
    ArrowLeft: () => rows.findLastIndex((row, at) => at < index && row.level < level),
  }
  const target = moves[key]?.()
  return target === undefined ? undefined : rows[target] ? target : index
}

/** The next row whose label has a word that starts with what was typed. */
export function rowMatching(rows: TreeRow[], index: number, typed: string): number | undefined {
  const matches = ({ label }: TreeRow) => ` ${label}`.toLowerCase().includes(` ${typed.toLowerCase()}`)
  const from = typed.length === 1 ? index + 1 : index
  return [rows.findIndex((row, at) => at >= from && matches(row)), rows.findIndex(matches)].find(
    (at) => at >= 0,
  )
}
