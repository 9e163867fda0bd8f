import type { Token } from 'markdown-it'
import { hashOf } from './hash'
import { languageOf } from './rules/fences'
import { closeOf } from './rules/sections'

// Past `long`, a block is drawn in pieces, so that one edit redraws one piece and the page can leave the rest out.
const LIST_ITEMS = { long: 80, inAPiece: 32 }
/** Each piece of a table has the head again, and columns of its own widths. */
const TABLE_ROWS = { long: 300, inAPiece: 64 }
/** Each piece of code is coloured alone. */
const CODE_LINES = { long: 1500, inAPiece: 200 }

export interface TokenGroup {
  tokens: Token[]
  /** Its first source line and the one after its last, counting from 0. */
  start: number
  end: number
  look: string
}

/** A long list, table or fence as several. Anything else stays whole. */
export function piecesOf(group: TokenGroup): TokenGroup[] {
  const { tokens } = group
  const [first] = tokens
  if (first?.type === 'fence' && tokens.length === 1) return piecesOfCode(group, first)
  const isOneBlock = () => closeOf(tokens, 0) === tokens.length - 1
  if (first?.type.endsWith('list_open') && isOneBlock()) return piecesOfList(group, first)
  return first?.type === 'table_open' && isOneBlock() ? piecesOfTable(group) : [group]
}

const copyOf = (token: Token, changes: Partial<Token> = {}): Token =>
  Object.assign(Object.create(token) as Token, { attrs: token.attrs && [...token.attrs] }, changes)

/** Where pieces begin among some rows. By a row's words, not its position, so that a new row moves few other cuts. */
function cutsAmong(rows: string[], { long, inAPiece }: typeof LIST_ITEMS): number[] {
  const cuts = [0]
  for (const [position, words] of rows.length > long ? rows.entries() : []) {
    const length = position - (cuts.at(-1) ?? 0)
    // Rows that are all alike would give a cut at each, or at none.
    if (length >= 4 * inAPiece || (length >= inAPiece / 4 && hashOf(words) % inAPiece === 0))
      cuts.push(position)
  }
  return cuts
}

/** @param wrap Puts a run of rows, given the position of its first, inside what each piece needs around it. */
function piecesOfRows(
  group: TokenGroup,
  rows: number[],
  rowsEnd: number,
  size: typeof LIST_ITEMS,
  wrap: (run: Token[], position: number) => Token[],
): TokenGroup[] {
  const { tokens } = group
  const cuts = cutsAmong(
    rows.map((index) => tokens[index + 2]?.content ?? ''),
    size,
  )
  if (cuts.length === 1) return [group]
  return cuts.map((position, at) => {
    const [from, to] = [rows[position] ?? 0, rows[cuts[at + 1] ?? rows.length]]
    return {
      tokens: wrap(tokens.slice(from, to ?? rowsEnd), position),
      start: position === 0 ? group.start : (tokens[from]?.map?.[0] ?? 0),
      end: (to && tokens[to]?.map?.[0]) ?? group.end,
      look: to ? 'continued' : '',
    }
  })
}

const indexesOf = (tokens: Token[], wanted: string, atLevel: number) =>
  tokens.flatMap(({ type, level }, index) => (type === wanted && level === atLevel ? index : []))

function piecesOfList(list: TokenGroup, open: Token): TokenGroup[] {
  const { tokens } = list
  const first = Number(open.attrGet('start') ?? 1)
  return piecesOfRows(list, indexesOf(tokens, 'list_item_open', 1), -1, LIST_ITEMS, (items, position) => [
    copyOf(open, open.tag === 'ol' ? { attrs: [['start', first + position]] } : {}),
    ...items,
    ...tokens.slice(-1),
  ])
}

function piecesOfTable(table: TokenGroup): TokenGroup[] {
  const { tokens } = table
  const rows = indexesOf(tokens, 'tr_open', 2).slice(1)
  const head = tokens.slice(0, rows[0])
  return piecesOfRows(table, rows, -2, TABLE_ROWS, (run, position) => [
    // Only the first head stands for source lines.
    ...(position === 0 ? head : head.map((token) => copyOf(token, { map: null }))),
    ...run,
    ...tokens.slice(-2),
  ])
}

function piecesOfCode(group: TokenGroup, fence: Token): TokenGroup[] {
  if (group.end - group.start <= CODE_LINES.long || fence.meta || languageOf(fence) === 'mermaid')
    return [group]
  const lines = fence.content.split(/(?<=\n)/)
  return cutsAmong(lines, CODE_LINES).map((position, at, cuts) => {
    const next = cuts[at + 1]
    const start = group.start + (position === 0 ? 0 : position + 1)
    const end = next ? group.start + next + 1 : group.end
    const piece = copyOf(fence, { content: lines.slice(position, next).join(''), map: [start, end] })
    return { tokens: [piece], start, end, look: next ? 'continued' : '' }
  })
}
