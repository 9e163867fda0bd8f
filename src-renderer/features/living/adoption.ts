import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Layout } from '@core/living/capability'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'
import { useLiving } from './store'

type Area = Awaited<ReturnType<typeof api.living.adoptable>>[number]
type Entry = Area['entries'][Layout]

/** The Adopt wizard. It is a store so that a person can leave the page while the agent drafts. */
export const useAdoption = defineStore('adoption', () => {
  const living = useLiving()
  const runs = useRuns()
  const layout = ref<Layout>(living.list?.layout ?? 'central')
  const picked = ref(new Set<string>())
  /** What is being drafted or reviewed. With none, areas are being picked. */
  const entries = shallowRef<Entry[]>([])
  const runId = ref<string>()
  const run = computed(() => runs.all.find(({ id }) => id === runId.value))

  async function draft(areas: Area[]) {
    const wanted = areas
      .filter(({ path }) => picked.value.has(path))
      .map((area) => area.entries[layout.value])
    if (!(await ensureTrust())) return
    runId.value = (await api.living.adopt({ entries: wanted }))?.id
    if (runId.value) runs.showTerminal(runId.value)
    entries.value = wanted
  }

  async function register(accepted: Entry[]) {
    await api.living.register({ entries: accepted })
    entries.value = entries.value.filter(({ spec }) => !accepted.some((one) => one.spec === spec))
    picked.value.clear()
    await living.reload()
    useToasts().show({ message: `Registered ${plural(accepted.length, 'living spec')}.` })
    if (accepted[0] && entries.value.length === 0) living.open(accepted[0].spec)
  }

  const begin = () => useNavigation().go({ page: 'adopt' })

  return { layout, picked, entries, run, begin, draft, register }
})
