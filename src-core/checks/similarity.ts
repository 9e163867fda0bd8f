import { termsOf } from './terms'

const CLOSE = 0.3
export const VERY_CLOSE = 0.6
const MOST_MATCHES = 3
const MOST_TERMS = 4

/** A requirement of an existing spec, or the whole text of a spec that has none. */
export interface Passage {
  spec: string
  title: string
  id: string | null
  text: string
  file: string
  line: number
}

export interface SimilarFeature extends Passage {
  /** From 0 to 1. */
  score: number
  /** The words in common, heaviest first. */
  shared: string[]
}

export interface CountedPassage {
  passage: Passage
  counts: Map<string, number>
}

export function countTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { term } of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}

/** The closest passage of each of the closest specs, by TF-IDF cosine. The description counts as a document. */
export function similarTo(description: string, passages: CountedPassage[]): SimilarFeature[] {
  const query = countTerms(description)
  const frequency = new Map<string, number>()
  for (const { counts } of [...passages, { counts: query }])
    for (const term of counts.keys()) frequency.set(term, (frequency.get(term) ?? 0) + 1)
  const rarity = new Map(
    Array.from(frequency, ([term, count]) => [term, Math.log((passages.length + 2) / (1 + count)) + 1]),
  )
  const weight = (counts: Map<string, number>, term: string) =>
    (counts.get(term) ?? 0) * (rarity.get(term) ?? 0)
  function length(counts: Map<string, number>) {
    let sum = 0
    for (const [term, count] of counts) sum += (count * (rarity.get(term) ?? 0)) ** 2
    return Math.sqrt(sum)
  }
  const [queryTerms, queryLength] = [[...query.keys()], length(query)]
  const wordFor = new Map(termsOf(description).map(({ term, word }) => [term, word]))

  const best = new Map<string, SimilarFeature>()
  for (const { passage, counts } of passages) {
    const shared = queryTerms.filter((term) => counts.has(term))
    // One word in common is a coincidence, however rare the word.
    if (shared.length < 2) continue
    const product = (term: string) => weight(query, term) * weight(counts, term)
    const cosine = shared.reduce((sum, term) => sum + product(term), 0) / (queryLength * length(counts))
    const score = Math.round(cosine * 100) / 100
    if (score < CLOSE || score <= (best.get(passage.spec)?.score ?? 0)) continue
    const heaviest = shared.sort((a, b) => product(b) - product(a)).slice(0, MOST_TERMS)
    best.set(passage.spec, { ...passage, score, shared: heaviest.map((term) => wordFor.get(term) ?? term) })
  }
  return [...best.values()]
    .sort((a, b) => b.score - a.score || (a.spec < b.spec ? -1 : 1))
    .slice(0, MOST_MATCHES)
}
