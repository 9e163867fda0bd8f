import { collapseSpace } from '../documents/lines'
import { hunksOf } from './revision'
import { likeness, wordsOf } from './word-diff'

/** A passage that differs between two versions. */
export interface ChangedPassage {
  /** Empty when it is new. */
  before: string
  /** Its index in the newer version. A passage that is gone was just above the one at this index. */
  index: number
  gone: boolean
}

/** Below this, a word-by-word comparison is noise, and the two read better as one gone and one new. */
const LIKENESS_TO_PAIR = 0.3
const LOOK_AHEAD = 30

/** Pairs each changed passage with its earlier self, keeping their order. */
export function pairPassages(before: string[], after: string[]): ChangedPassage[] {
  return hunksOf(before.map(collapseSpace), after.map(collapseSpace)).flatMap(
    ({ from, to, newFrom, newTo }) => {
      const old = before.slice(from, to)
      const oldWords = old.map(wordsOf)
      const newWords = after.slice(newFrom, newTo).map(wordsOf)
      const bestFor = (words: string[], others: string[][], start: number) => {
        const scores = others.slice(start, start + LOOK_AHEAD).map((other) => likeness(words, other))
        const alike = Math.max(0, ...scores)
        return { alike, at: start + scores.indexOf(alike) }
      }

      const changes: ChangedPassage[] = []
      let next = 0
      const dropUntil = (end: number, index: number) => {
        for (; next < end; next++) changes.push({ before: old[next] ?? '', index, gone: true })
      }
      newWords.forEach((words, offset) => {
        const index = newFrom + offset
        const { alike, at } = bestFor(words, oldWords, next)
        const isOneForOne = old.length === 1 && newWords.length === 1
        const isPair =
          isOneForOne ||
          (alike >= LIKENESS_TO_PAIR && alike >= bestFor(oldWords[at] ?? [], newWords, offset).alike)
        if (isPair) dropUntil(at, index)
        changes.push({ before: isPair ? (old[next++] ?? '') : '', index, gone: false })
      })
      dropUntil(old.length, newTo)
      return changes
    },
  )
}
