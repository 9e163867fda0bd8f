import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { isWithin, relativeTo } from '@core/paths'
import type { SortKey } from '@core/specs/arrange'
import { byNumber } from '@core/specs/lookup'
import type { SpecListPatch, SpecSummary, Tally } from '@core/specs/spec'
import { api, onEvent } from '@renderer/app/api'
import { features } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import { useToasts } from '@renderer/app/toasts'

/** A scan or a checkout sends patch after patch. Those with this many specs are drawn together, a few times a second. */
const BULK = { specs: 10, everyMs: 150 }

/** The folder's specs: the first screenful, then patches. */
export const useSpecs = defineStore('specs', () => {
  const navigation = useNavigation()
  const byPath = shallowRef(new Map<string, SpecSummary>())
  const state = shallowRef<Omit<SpecListPatch, 'changed' | 'removed'>>()
  const scanning = computed(() => state.value?.scanning ?? true)
  const lastTally = shallowRef<Tally[] | null>(null)
  /** A document that was asked for while its spec was still being read. */
  let awaited = useSession().launch?.requestedDocument

  const heard = new Map<string, SpecSummary>()
  let heardState: typeof state.value
  let drawing: ReturnType<typeof setTimeout> | undefined

  async function load(sort: SortKey) {
    const { tally, ...opening } = await api.specs.opening({ sort })
    lastTally.value = tally
    apply(opening)
    // In a later task, so that it waits with the other calls for the frame that shows these rows.
    setTimeout(() => void api.specs.follow())
  }

  function apply({ changed, removed, ...next }: SpecListPatch) {
    for (const spec of changed) heard.set(spec.path, spec)
    for (const path of removed) heard.delete(path)
    heardState = next
    const endsScan = scanning.value && !next.scanning
    const isBulk = changed.length >= BULK.specs || next.scanning
    if (isBulk && !endsScan && byPath.value.size > 0) drawing ??= setTimeout(draw, BULK.everyMs)
    else draw()
  }

  function draw() {
    clearTimeout(drawing)
    drawing = undefined
    byPath.value = new Map(heard)
    state.value = heardState
    if (awaited) openDocument(awaited)
  }

  function open(path: string, part?: string, line?: number) {
    navigation.go({ page: 'spec', subject: path, part, line })
  }

  /** Shows a document, by its path in the workspace, in the spec that holds it. */
  function openDocument(path: string, line?: number) {
    const spec = [...byPath.value.keys()].find((folder) => isWithin(folder, path))
    awaited = !spec && scanning.value ? path : undefined
    if (spec) open(spec, relativeTo(spec, path) || undefined, line)
    else if (!awaited) openElsewhere(path, line).catch(useToasts().showError)
  }

  async function openElsewhere(path: string, line?: number) {
    for (const feature of features) if (await feature.openDocument?.(path, line)) return
    navigation.go({ page: 'file', subject: path, line })
  }

  // What comes before the opening was meant for the page that this one replaced.
  onEvent('specs.changed', (patch) => heardState && apply(patch))
  onEvent('window.show', openDocument)

  return {
    all: computed(() => [...byPath.value.values()].sort(byNumber)),
    byPath,
    scanning,
    skipped: computed(() => state.value?.skipped ?? []),
    /** How many specs there will be, while some are still to come. */
    expected: computed(() => (scanning.value && state.value?.expected) || null),
    /** The counts to show until the list is whole. */
    tally: computed(() => (scanning.value ? lastTally.value : null)),
    load,
    open,
    openDocument,
    openElsewhere,
  }
})
