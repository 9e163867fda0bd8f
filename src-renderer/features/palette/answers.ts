import { shallowRef, watch, type ShallowRef } from 'vue'
import { outcomeOf, type Outcome } from '@core/refusal'
import { api } from '@renderer/app/api'

export interface Answers<Value> {
  /** The last answer, with the words that it is for. It stays until the next one comes. */
  answer: ShallowRef<(Outcome<Value> & { words: string }) | undefined>
  refresh: () => Promise<void>
}

/** Asks as a person types. One question is out at a time, so quick typing builds no queue. */
export function useAnswers<Value>(
  words: () => string,
  ask: (words: string) => Promise<Value>,
): Answers<Value> {
  const answer: Answers<Value>['answer'] = shallowRef()
  let asking = false
  let requests = 0

  async function refresh() {
    requests++
    if (asking) return
    asking = true
    for (let answered = 0; answered !== requests;) {
      answered = requests
      const asked = words()
      answer.value = asked ? { ...(await outcomeOf(() => ask(asked))), words: asked } : undefined
    }
    asking = false
  }

  watch(words, refresh, { immediate: true })
  return { answer, refresh }
}

/** The same for questions to the index, which catches up with the files while the person begins to type. */
export const useIndexAnswers: typeof useAnswers = (words, ask) => {
  // A failure here comes again, to be told, with the first question.
  api.search.prepare().catch(() => undefined)
  return useAnswers(words, ask)
}
