import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { filesOf } from '@core/specs/documents'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useNavigation } from '@renderer/app/navigation'

/** The spec that the window shows, and which part of it. */
export const useOpenSpec = defineStore('open-spec', () => {
  const navigation = useNavigation()
  const path = computed(() => (navigation.place.page === 'spec' ? navigation.place.subject : undefined))
  const {
    value: spec,
    error,
    reload,
  } = useLiveQuery(
    () => path.value,
    (folder) => api.specs.show({ spec: folder }),
  )

  // Until another spec has loaded, the one on screen keeps its own part.
  const chosenPart = shallowRef<string>()
  watch(
    [spec, () => navigation.place],
    ([loaded, place]) => {
      if (loaded?.path === place.subject) chosenPart.value = place.part
    },
    { flush: 'sync' },
  )

  /** A document's file, or the name of a step that has none. */
  const part = computed(() => {
    const steps = spec.value?.steps ?? []
    return chosenPart.value ?? filesOf(steps)[0] ?? steps[0]?.expectedFile ?? undefined
  })

  function show(nextPart: string, line?: number) {
    navigation.go({ page: 'spec', subject: path.value, part: nextPart, line })
  }

  return { spec, error, part, show, reload }
})
