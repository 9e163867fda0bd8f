import fuzzysort from 'fuzzysort'
import { computed, watch, type ComputedRef } from 'vue'
import { merged, piecesOf, type Piece } from '@core/search/hits'
import { useAnswers } from './answers'

/** One row of the palette. */
export interface Choice {
  section: string
  icon: string
  pieces: Piece[]
  detail: string
  /** It matched without asking the index. */
  isByName?: boolean
  run: () => unknown
}

export interface Candidate extends Pick<Choice, 'icon' | 'detail' | 'run'> {
  label: string
  /** Further words that it is known by. */
  alias?: string
}

export const SHOWN = 6
/** So many names take a few milliseconds to match. */
const AT_ONCE = 1000

const matches = (candidates: Candidate[], words: string, limit: number) =>
  fuzzysort.go(words, candidates, { keys: ['label', 'alias'], limit, threshold: 0.4 })

/** The best matches by name, or with no words, all in their order. A limit of 0 is none. */
export function ranked(section: string, candidates: Candidate[], words: string, limit = SHOWN) {
  const choiceOf = ({ label, icon, detail, run }: Candidate, indexes: readonly number[] = []): Choice => {
    const marks = indexes.map((at): [number, number] => [at, at + 1])
    return {
      section,
      icon,
      detail,
      run,
      isByName: true,
      pieces: piecesOf({ text: label, marks: merged(marks) }),
    }
  }
  if (words === '') return { best: 0, choices: candidates.map((candidate) => choiceOf(candidate)) }
  const results = matches(candidates, words, limit)
  return {
    best: results[0]?.score ?? 0,
    choices: results.map((result) => choiceOf(result.obj, result[0]?.indexes)),
  }
}

/** The same, with room for a frame between each thousand candidates. */
async function rankedGradually(section: string, candidates: Candidate[], words: string) {
  const finalists: Candidate[] = []
  for (let at = 0; at < candidates.length; at += AT_ONCE) {
    if (at > 0) await new Promise((next) => setTimeout(next))
    finalists.push(...matches(candidates.slice(at, at + AT_ONCE), words, SHOWN).map(({ obj }) => obj))
  }
  return ranked(section, finalists, words)
}

/** The best matches among any number of candidates. Those for earlier words stay until the next are ready. */
export function useRanking(section: string, candidates: ComputedRef<Candidate[]>, words: () => string) {
  const { answer, refresh } = useAnswers(words, (asked) => rankedGradually(section, candidates.value, asked))
  // Listing the candidates takes time too, so they are looked at only once there are words.
  watch(
    () => words() && candidates.value,
    (now, before) => now && before && refresh(),
  )
  return computed(() => ({
    ...(answer.value?.ok ? answer.value.value : { best: 0, choices: [] }),
    isCurrent: (answer.value?.words ?? '') === words(),
  }))
}
