import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { SpecSummary } from '@core/specs/spec'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import type { Need } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'

/** The reworded requirements of the specs that Home asks about, fetched in one call and again when a spec changes. */
export const useLapses = defineStore('lapses', () => {
  const bySpec = shallowReactive(new Map<string, { file: string; line: number }[]>())
  const askedAt = new Map<string, number>()
  const waiting: string[] = []

  async function load() {
    const specs = waiting.splice(0)
    const found = await api.review.lapsed({ specs })
    for (const spec of specs) {
      const lapsed = found[spec]
      if (lapsed) bySpec.set(spec, lapsed)
      else bySpec.delete(spec)
    }
  }

  function needsOf({ path, modifiedAt }: SpecSummary): Need[] {
    if (askedAt.get(path) !== modifiedAt) {
      askedAt.set(path, modifiedAt)
      if (waiting.push(path) === 1) queueMicrotask(() => void load())
    }
    const lapsed = bySpec.get(path) ?? []
    const [first] = lapsed
    if (!first) return []
    const run = () => useNavigation().go({ page: 'spec', subject: path, part: first.file, line: first.line })
    return [
      {
        icon: 'comment-discussion',
        words: `${plural(lapsed.length, 'requirement')} reworded`,
        action: 'Review',
        run,
      },
    ]
  }

  return { needsOf }
})
