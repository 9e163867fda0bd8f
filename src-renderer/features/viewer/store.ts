import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type WatchSource } from 'vue'
import { isMarkdown, joinPath } from '@core/paths'
import type { Place } from '@core/place'
import { filesOf } from '@core/specs/documents'
import { urgently } from '@renderer/app/api'
import { features, inOrder } from '@renderer/app/features'
import { expectFirstFrame } from '@renderer/app/first-frame'
import { useLiveQuery } from '@renderer/app/live-query'
import { useNavigation } from '@renderer/app/navigation'
import { loadAhead } from '../document/loading'
import { useSpecs } from '../specs/store'

const until = (change: WatchSource) => new Promise((done) => watch(change, done, { once: true }))

/** The spec that the window shows, and which part of it. */
export const useOpenSpec = defineStore('open-spec', () => {
  const navigation = useNavigation()
  const path = computed(() => (navigation.place.page === 'spec' ? navigation.place.subject : undefined))

  // Ahead of the spec, whose facts then come from the same parse. The list already knows which document that is.
  watch(
    path,
    (folder) => {
      const file = navigation.place.part ?? filesOf(useSpecs().byPath.get(folder ?? '')?.steps ?? [])[0]
      const document = loadAhead(folder && file && isMarkdown(file) ? joinPath(folder, file) : undefined)
      if (document) expectFirstFrame([document, until(spec)])
    },
    { flush: 'sync' },
  )
  const {
    value: spec,
    error,
    reload,
  } = useLiveQuery(
    () => path.value,
    (folder) => urgently.specs.show({ spec: folder }),
  )

  // What the page has not taken by now would only grow old.
  watch([spec, error], () => loadAhead(undefined), { flush: 'post' })

  // Until another spec has loaded, the one on screen keeps its own part.
  const chosenPart = shallowRef<string>()
  let decidedFor: Place | undefined
  watch(
    [spec, () => navigation.place],
    ([loaded, place]) => {
      if (!loaded || loaded.path !== place.subject) return
      // Decided once, so that a record which grows does not pull the reader off their document.
      if (place !== decidedFor)
        chosenPart.value = place.part ?? views.value.find((view) => view.opensFirst?.(loaded))?.id
      decidedFor = place
    },
    { flush: 'sync' },
  )

  const allViews = inOrder(features.flatMap(({ specViews = [] }) => specViews))
  const views = computed(() =>
    allViews.filter(({ available }) => spec.value && (available?.(spec.value) ?? true)),
  )

  /** A document's file, the name of a step that has none, or the id of a view. */
  const part = computed(() => {
    const steps = spec.value?.steps ?? []
    return chosenPart.value ?? filesOf(steps)[0] ?? steps[0]?.expectedFile ?? undefined
  })

  function show(nextPart: string, line?: number) {
    navigation.go({ page: 'spec', subject: path.value, part: nextPart, line })
  }

  return { spec, error, views, part, show, reload }
})
