const FILLER = new Set(
  `a about after all also an and any are as at be been before both but by can could do does each every for from had has
  have he her his how if in into is it its may more most no not of on one only or other our out over she so some such
  than that the their them then there these they this those to under up via was we were what when where whether which
  while who will with within without would you your
  must should shall system user feature allow able new need use want add support provide let make`.split(
    /\s+/,
  ),
)

const STEMS: [RegExp, string][] = [
  [/^(.{2,})ies$/, '$1y'],
  [/^(.{4,})ing$/, '$1'],
  [/^(.{3,})(?:ed|ly)$/, '$1'],
  [/^(.{2,}[sxz]|.+[cs]h)es$/, '$1'],
  [/^(.{2,}[^s])s$/, '$1'],
]

function stemOf(word: string): string {
  const rule = STEMS.find(([pattern]) => pattern.test(word))
  return rule ? word.replace(...rule) : word
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u
let segmenter: Intl.Segmenter | undefined

/** A text's words in lower case, also in the scripts that leave no space between them. */
export function wordsOf(text: string): string[] {
  const runs =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  if (!runs.some((run) => UNSPACED.test(run))) return runs
  return runs.flatMap((run) => {
    if (!UNSPACED.test(run)) return run
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })
    return Array.from(segmenter.segment(run), ({ segment }) => segment)
  })
}

const REMEMBERED_WORDS = 50_000
/** Texts share most of their words. This also keeps one copy of each term, however many passages hold it. */
const terms = new Map<string, string>()

/** Empty for a word that carries no meaning. */
function termOf(word: string): string {
  let term = terms.get(word)
  if (term !== undefined) return term
  term = stemOf(word)
  if (word.length < 2 || FILLER.has(word) || FILLER.has(term) || /^\p{sc=Hiragana}+$/u.test(word)) term = ''
  if (terms.size === REMEMBERED_WORDS) terms.clear()
  terms.set(word, term)
  return term
}

/** The stem of each word that carries meaning, with the word. */
export const termsOf = (text: string): { term: string; word: string }[] =>
  wordsOf(text)
    .map((word) => ({ term: termOf(word), word }))
    .filter(({ term }) => term !== '')
