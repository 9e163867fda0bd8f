import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { isWalking, type Pipeline } from '@core/pipelines/pipeline'
import type { Grant } from '@core/runs/access'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useNavigation } from '@renderer/app/navigation'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'
import { useOpenSpec } from '../viewer/store'

/** Each spec's latest walk over its workflow, and the waves of the spec that is open. */
export const usePipelines = defineStore('pipelines', () => {
  const navigation = useNavigation()
  const open = useOpenSpec()
  const runs = useRuns()
  const bySpec = shallowRef<Record<string, Pipeline | undefined>>({})
  /** What the sheet is asking about. With no spec, it is the one in the New Spec form. */
  const sheet = shallowRef<{ spec?: string }>()
  const { value: waves } = useLiveQuery(
    () => (open.spec?.tasks.total ? open.spec.path : undefined),
    (spec) => api.pipelines.waves({ spec }),
  )

  function isBusy(spec: string) {
    const pipeline = bySpec.value[spec]
    return pipeline !== undefined && isWalking(pipeline)
  }

  async function resume(spec: string, approve?: boolean, grants?: Grant[]) {
    if (await ensureTrust()) await api.pipelines.resume({ spec, approve, grants })
  }

  onEvent('pipeline.changed', (pipeline) => {
    const { spec, run } = pipeline
    const before = bySpec.value[spec]
    bySpec.value = { ...bySpec.value, [spec]: pipeline }
    const isNewRun = run && !run.endedAt && run.id !== before?.run?.id
    if (!isNewRun || navigation.place.subject !== spec) return
    if (run.hasTerminal) runs.showTerminal(run.id)
    if (run.worker && run.step === 'implement' && !before?.run?.worker) open.show('waves')
  })
  void api.pipelines.list().then((all) => {
    bySpec.value = { ...Object.fromEntries(all.map((one) => [one.spec, one])), ...bySpec.value }
  })

  return { bySpec, sheet, waves, isBusy, resume }
})
