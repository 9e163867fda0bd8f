import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { isWithin, relativeTo } from '@core/paths'
import { byNumber } from '@core/specs/lookup'
import type { SpecListPatch, SpecSummary } from '@core/specs/spec'
import { api, onEvent } from '@renderer/app/api'
import { features } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import { useToasts } from '@renderer/app/toasts'

/** The folder's specs: one snapshot, then patches. */
export const useSpecs = defineStore('specs', () => {
  const navigation = useNavigation()
  const byPath = shallowRef(new Map<string, SpecSummary>())
  const scanning = ref(true)
  const skipped = shallowRef<string[]>([])
  /** A document that was asked for while its spec was still being read. */
  let awaited = useSession().launch?.requestedDocument

  function apply(patch: SpecListPatch, base = byPath.value) {
    const next = new Map(base)
    for (const spec of patch.changed) next.set(spec.path, spec)
    for (const path of patch.removed) next.delete(path)
    byPath.value = next
    scanning.value = patch.scanning
    if (patch.skipped) skipped.value = patch.skipped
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

  // Patches and the snapshot arrive in the order that they were made, so the snapshot replaces all before it.
  onEvent('specs.changed', apply)
  void api.specs.follow().then((snapshot) => apply(snapshot, new Map()))
  onEvent('window.show', openDocument)

  const all = computed(() => [...byPath.value.values()].sort(byNumber))
  return { all, byPath, scanning, skipped, open, openDocument, openElsewhere }
})
