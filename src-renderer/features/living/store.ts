import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { documentsOf, type Layout } from '@core/living/capability'
import type { CapabilitySummary, DriftReport, LivingList } from '@core/living/reports'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'
import { useSettledLoad } from './settled-load'

const NAMES_LIVING_SPECS = /\.yml$|spec\.md$|(^|\/)(openspec|capabilities)(\/|$)/

export const canMove = ({ registered, dialect }: CapabilitySummary): boolean =>
  registered && dialect === 'companion'

/** The folder's living specs and their drift, kept current. */
export const useLiving = defineStore('living', () => {
  const navigation = useNavigation()
  const session = useSession()
  const list = useSettledLoad<LivingList>(() => api.living.list({}))
  const orphans = useSettledLoad<CapabilitySummary[]>(() => api.living.orphans({}))
  const drift = useSettledLoad<DriftReport>(() => api.living.drift({}))
  const wantsOrphans = shallowRef(false)

  const capabilities = computed(() => list.value.value?.capabilities ?? [])
  const all = computed(() => [...capabilities.value, ...(orphans.value.value ?? [])])
  const shown = computed(() =>
    all.value.find(({ spec }) => navigation.place.page === 'living' && spec === navigation.place.subject),
  )
  const driftOf = (spec: string) => drift.value.value?.capabilities.find((one) => one.spec === spec)
  const drifting = computed(() => capabilities.value.filter(({ spec }) => driftOf(spec)?.inSync === false))

  /** Finding them walks the whole folder, so it waits until something shows them. */
  function loadOrphans() {
    if (!wantsOrphans.value) void orphans.now()
    wantsOrphans.value = true
  }

  onEvent('files.changed', (changed) => {
    const concernsList = changed?.some((path) => NAMES_LIVING_SPECS.test(path)) ?? true
    // Any file may be a test that covers a requirement, or code that drifts.
    if (concernsList || capabilities.value.length > 0) list.soon()
    if (concernsList && wantsOrphans.value) orphans.soon()
  })
  watch([list.value, () => session.workspace?.trusted], () => capabilities.value.length > 0 && drift.now())
  void list.now()

  const reload = () => Promise.all([list.now(), orphans.now()])

  const open = (spec: string, part?: string, line?: number) =>
    navigation.go({ page: 'living', subject: spec, part, line })

  /** Shows a document if it is a living spec or one of its tiers. */
  async function openDocument(path: string, line?: number): Promise<boolean> {
    await reload()
    const holder = all.value.find(({ spec }) => documentsOf(spec).includes(path))
    if (holder) open(holder.spec, path, line)
    return holder !== undefined
  }

  async function move({ spec }: CapabilitySummary, to: Layout) {
    const moved = await api.living.move({ capability: spec, to })
    await list.now()
    open(moved.to)
    useToasts().show({ message: `Moved ${moved.name} to ${moved.to}.` })
  }

  async function update({ spec }: CapabilitySummary) {
    if (!(await ensureTrust())) return
    useRuns().showTerminal((await api.living.update({ capability: spec })).id)
    open(spec)
  }

  return {
    list: list.value,
    orphans: orphans.value,
    drift: drift.value,
    reload,
    capabilities,
    shown,
    drifting,
    driftOf,
    loadOrphans,
    open,
    openDocument,
    move,
    update,
  }
})
