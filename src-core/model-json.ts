import type { ParseError } from 'jsonc-parser'
import { readJsonc } from './jsonc'

/**
 * The JSON object in a model's answer, which opens with one of `keys`; undefined if there is none. Models like to
 * wrap it in a fence or in words, which may hold braces too, and to leave a comment or a last comma in it.
 */
export function objectInAnswer(answer: string, keys: string[]): unknown {
  const fenced = /^```(?:json)?\s*\n(\{[^]*\})\s*\n```/m.exec(answer)?.[1]
  const keyed = answer.search(new RegExp(`\\{\\s*"(?:${keys.join('|')})"`))
  const start = keyed < 0 ? answer.indexOf('{') : keyed
  const slips: ParseError[] = []
  try {
    const value = readJsonc(fenced ?? answer.slice(start, answer.lastIndexOf('}') + 1), slips)
    return slips.length === 0 ? value : undefined
  } catch {
    // It nests too deep.
    return undefined
  }
}
