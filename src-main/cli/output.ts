export { printable } from '@core/printable'

/** JSON leaves the controls above U+007E as they are, and some terminals obey them. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value ?? null, null, 2).replace(
    /[\x7f-\x9f\u202d\u202e]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** Rows with every column but the last padded to its widest cell. */
export function table(rows: string[][]): string {
  const widths: number[] = []
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)))
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
