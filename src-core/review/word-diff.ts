import { diffArrays } from 'diff'

export interface WordChange {
  kind: 'same' | 'added' | 'removed'
  text: string
}

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu
const PIECE = new RegExp(`${WORD.source}|\\s+|.`, 'gsu')
/** Past this, a text was replaced rather than edited, and the search for common words is not worth its time. */
const EDIT_LIMIT = 1000

const isSpace = (text: string) => text.trim() === ''

export const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? []

/** The share of words that two texts have in common, from 0 to 1. */
export function likeness(one: string[], other: string[]): number {
  const unmatched = new Map<string, number>()
  for (const word of one) unmatched.set(word, (unmatched.get(word) ?? 0) + 1)
  const shared = other.filter((word) => {
    const left = unmatched.get(word) ?? 0
    unmatched.set(word, left - 1)
    return left > 0
  })
  return (2 * shared.length) / (one.length + other.length || 1)
}

/**
 * What changed, word by word. The `same` and `added` parts join up to `after` exactly. Wrapping a line
 * elsewhere is no change, and changed words in a row read as one phrase.
 */
export function diffWords(before: string, after: string): WordChange[] {
  const parts = diffArrays(before.match(PIECE) ?? [], after.match(PIECE) ?? [], {
    comparator: (one, other) => one === other || (isSpace(one) && isSpace(other)),
    maxEditLength: EDIT_LIMIT,
  }) ?? [
    { value: [before], removed: true, added: false },
    { value: [after], removed: false, added: true },
  ]

  const changes: WordChange[] = []
  const phrase = { removed: '', added: '' }
  function endPhrase() {
    for (const kind of ['removed', 'added'] as const) {
      if (phrase[kind] !== '') changes.push({ kind, text: phrase[kind] })
      phrase[kind] = ''
    }
  }
  for (const [index, { value, added, removed }] of parts.entries()) {
    const text = value.join('')
    const joinsPhrase = isSpace(text) && index > 0 && index < parts.length - 1
    if (added || removed) phrase[added ? 'added' : 'removed'] += text
    else if (joinsPhrase) {
      phrase.removed += text
      phrase.added += text
    } else {
      endPhrase()
      changes.push({ kind: 'same', text })
    }
  }
  endPhrase()
  return changes
}
