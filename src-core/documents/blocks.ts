import type { Token } from 'markdown-it'
import { disclosureDepthOf } from './rules/html'
import { closeOf } from './rules/sections'

/** A list longer than this is drawn in pieces, so that one tick redraws one piece. */
const LONG_LIST = 80
const ITEMS_IN_A_PIECE = 32

export interface TokenGroup {
  tokens: Token[]
  /** Its first source line and the one after its last, counting from 0. */
  start: number
  end: number
  look: string
}

/** Cuts a document into pieces that can be drawn alone. `<details>` stays whole, however many blocks it holds. */
export function* groupsOf(tokens: Token[]): Generator<TokenGroup> {
  let first = 0
  let openDisclosures = 0
  let end = 0
  for (const [index, token] of tokens.entries()) {
    openDisclosures += disclosureDepthOf(token)
    if (token.level !== 0) continue
    end = token.map?.[1] ?? end
    if (token.nesting === 1 || openDisclosures > 0) continue
    const group = tokens.slice(first, index + 1)
    const look = (group[0]?.meta?.look as string | undefined) ?? ''
    const whole = { tokens: group, start: group[0]?.map?.[0] ?? 0, end, look }
    yield* look === '' && group[0]?.type.endsWith('list_open') ? piecesOf(whole) : [whole]
    first = index + 1
  }
}

function piecesOf(list: TokenGroup): TokenGroup[] {
  const { tokens } = list
  const [open, close] = [tokens[0], tokens.at(-1)]
  const items = tokens.flatMap(({ type, level }, index) =>
    type === 'list_item_open' && level === 1 ? index : [],
  )
  if (!open || !close || items.length <= LONG_LIST || closeOf(tokens, 0) !== tokens.length - 1) return [list]

  // Cut by an item's words, not its position, so that a new item moves no other cut.
  const cuts = items.flatMap((index, position) =>
    position === 0 || hashOf(tokens[index + 2]?.content ?? '') % ITEMS_IN_A_PIECE === 0
      ? { index, position }
      : [],
  )
  return cuts.map(({ index, position }, at) => {
    const next = cuts[at + 1]?.index
    const opening = Object.assign(Object.create(open) as Token, { attrs: open.attrs && [...open.attrs] })
    if (open.tag === 'ol') opening.attrs = [['start', Number(open.attrGet('start') ?? 1) + position]]
    return {
      tokens: [opening, ...tokens.slice(index, next ?? -1), close],
      start: tokens[index]?.map?.[0] ?? 0,
      end: (next && tokens[next]?.map?.[0]) ?? list.end,
      look: next ? 'continued' : '',
    }
  })
}

/** FNV-1a, in two lanes: a collision would leave old words on screen. */
export function hashOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9747b28c]
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995)
  }
  return (low >>> 0) * 0x100000 + (high >>> 12)
}
