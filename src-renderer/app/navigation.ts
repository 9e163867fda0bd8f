import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Place } from '@core/place'
import { api } from './api'
import { useSession } from './session'

const HISTORY_LIMIT = 100

/** One stop in the window's history. */
export interface Visit {
  place: Place
  /** Where its document was left: the first block in view, and how far that was from the top. */
  reading?: { path: string; line: number; offset: number }
}

const isSame = (a: Place, b: Place) =>
  a.page === b.page && a.subject === b.subject && a.part === b.part && a.line === b.line

export const useNavigation = defineStore('navigation', () => {
  const visit = shallowRef<Visit>({ place: useSession().launch?.place ?? { page: 'home' } })
  const earlier = shallowRef<Visit[]>([])
  const later = shallowRef<Visit[]>([])

  function arrive(next: Visit) {
    visit.value = next
    void api.desktop.rememberPlace({ place: { ...next.place, line: undefined } })
  }

  function push(next: Visit) {
    earlier.value = [...earlier.value.slice(-HISTORY_LIMIT), visit.value]
    later.value = []
    arrive(next)
  }

  function go(place: Place) {
    if (isSame(place, visit.value.place)) arrive({ place })
    else push({ place })
  }

  /** Call it before a jump within the page, so that Back returns to where the jump began. */
  const beforeJump = () => push({ place: { ...visit.value.place, line: undefined } })

  function step(from: typeof earlier, to: typeof earlier) {
    const next = from.value.at(-1)
    if (!next) return
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, visit.value]
    arrive(next)
  }

  return {
    visit,
    place: computed(() => visit.value.place),
    canGoBack: computed(() => earlier.value.length > 0),
    canGoForward: computed(() => later.value.length > 0),
    go,
    beforeJump,
    back: () => step(earlier, later),
    forward: () => step(later, earlier),
  }
})
