import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Stage } from '@core/record/status'
import type { Run } from '@core/runs/run'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { ensureTrust } from '@renderer/app/trust'

/** The runs in this folder's terminals, oldest first, and which of them the panel shows. */
export const useRuns = defineStore('runs', () => {
  const navigation = useNavigation()
  const all = shallowRef<Run[]>([])
  const shownId = ref<string>()
  const panelOpen = ref(true)

  const latestOf = (spec: string) => all.value.findLast((run) => run.spec === spec)

  function showTerminal(id: string) {
    shownId.value = id
    panelOpen.value = true
  }

  async function start(spec: string, step: Stage) {
    if (await ensureTrust()) showTerminal((await api.runs.start({ spec, step })).id)
  }

  /** When a step finishes, the view follows, unless the person has moved to another spec. */
  async function showOutput(run: Run) {
    if (!run.spec) return
    const { steps } = await api.specs.show({ spec: run.spec })
    const part = steps.find(({ name }) => name === run.step)?.file
    if (part && navigation.place.subject === run.spec)
      navigation.go({ page: 'spec', subject: run.spec, part })
  }

  onEvent('run.changed', (run) => {
    const index = all.value.findIndex(({ id }) => id === run.id)
    all.value = index < 0 ? [...all.value, run] : all.value.with(index, run)
    if (run.state === 'done') void showOutput(run)
  })
  onEvent('terminal.closed', ({ id }) => (all.value = all.value.filter((run) => run.id !== id)))
  void api.runs.list().then((runs) => (all.value = runs))

  return { all, shownId, panelOpen, latestOf, start, showTerminal }
})
