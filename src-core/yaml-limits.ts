import { isAlias, isCollection, isNode, isPair, Lexer, Parser, type Document } from 'yaml'
import { DEEPEST, TOO_DEEP } from './limits'

const MOST_KILOBYTES = 256
/** The library compares every key of a map with every other. */
const MOST_ENTRIES = 2000
const MOST_VALUES = 100_000
/** It searches the whole file for each alias. */
const ALIAS_WEIGHT = 100
/** It prints a key that is a list or a map, and prints it again for each such key around it. */
const KEY_WEIGHT = 4

/** Before the text is composed, where deep nesting can take the whole process down. */
export function requireModestText(text: string): void {
  if (text.length > MOST_KILOBYTES * 1024) throw new Error(`It is over ${MOST_KILOBYTES} KB.`)
  const parser = new Parser()
  for (const lexeme of new Lexer().lex(text)) {
    // It works only while it is read from.
    Array.from(parser.next(lexeme))
    const inner = parser.stack.at(-1)
    // Besides the levels, the stack holds the document and a value.
    if (parser.stack.length > DEEPEST + 2) throw new Error(`It is ${TOO_DEEP}.`)
    if (inner && 'items' in inner && inner.items.length > MOST_ENTRIES + 1)
      throw new Error(`A list or map in it has over ${MOST_ENTRIES.toLocaleString('en')} entries.`)
  }
}

/** Before aliases are expanded. The library's own count misses a loop, and aliases of empty lists. */
export function requireModestDocument({ contents }: Document): void {
  const anchored = new Map<string, number>()
  function weightOf(node: unknown): number {
    if (isAlias(node)) return ALIAS_WEIGHT + (anchored.get(node.source) ?? 0)
    if (isPair(node))
      return weightOf(node.key) * (isCollection(node.key) ? KEY_WEIGHT : 1) + weightOf(node.value)
    const anchor = isNode(node) ? node.anchor : undefined
    // An alias that meets this lies inside its own anchor.
    if (anchor) anchored.set(anchor, Infinity)
    const items: unknown[] = isCollection(node) ? node.items : []
    const weight = items.reduce((sum: number, item) => sum + weightOf(item), 1)
    if (anchor) anchored.set(anchor, weight)
    return weight
  }
  if (weightOf(contents) > MOST_VALUES)
    throw new Error(`It would expand to over ${MOST_VALUES.toLocaleString('en')} values.`)
}
