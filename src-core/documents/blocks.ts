import type { Token } from 'markdown-it'
import { piecesOf, type TokenGroup } from './pieces'
import { disclosureDepthOf } from './rules/html'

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
    yield* look === '' ? piecesOf(whole) : [whole]
    first = index + 1
  }
}
