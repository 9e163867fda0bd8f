// What counts as a word, for the index and for the highlights alike.

/** Scripts that put no space around a word. Each character counts as one, and a query is a run of them. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー'
const WORD = new RegExp(`[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, 'gu')

/** One thing to look for: words in a row, such as those of `FR-001` or of a quoted phrase. */
export interface Term {
  words: string[]
  /** The last word may go on, as `renew` does in `renewal`. */
  prefix: boolean
}

/** Where a match starts and ends in a line. */
export type Span = [start: number, end: number]

/** Without letter case, accents or full-width forms. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()

/** A text as the index takes it: folded words with one space between them. */
export const spacedWords = (text: string): string => fold(text.normalize('NFC').match(WORD)?.join(' ') ?? '')

export function termsOf(query: string): Term[] {
  return [...query.matchAll(/["“]([^"”]+)["”]|\S+/g)].flatMap(([typed, quoted]) => {
    const words = spacedWords(typed).split(' ').filter(Boolean)
    // `UI` should not find `uint`, nor `FR-001` find `FR-0012`.
    const prefix = quoted === undefined && /\p{L}{3}$/u.test(words.at(-1) ?? '')
    return words.length > 0 ? { words, prefix } : []
  })
}

/** For each term, the places where the line has it. The line must be in NFC. */
export function spansOf(line: string, terms: Term[]): Span[][] {
  // A ligature can unfold to several words.
  const found = [...line.matchAll(WORD)].flatMap(({ 0: typed, index }) =>
    fold(typed)
      .split(' ')
      .filter(Boolean)
      .map((word) => ({ word, start: index, end: index + typed.length })),
  )
  return terms.map(({ words, prefix }) =>
    found.flatMap(({ start }, at): Span[] => {
      const last = found[at + words.length - 1]
      const isMatch = words.every((word, offset) => {
        const other = found[at + offset]
        return other === last && prefix ? other?.word.startsWith(word) : other?.word === word
      })
      return last && isMatch ? [[start, last.end]] : []
    }),
  )
}
