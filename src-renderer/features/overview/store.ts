import { defineStore } from 'pinia'
import { computed } from 'vue'
import { activeTimeOf, attemptsOf } from '@core/record/timing'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useOpenSpec } from '../viewer/store'

/** What the open spec's run did. */
export const useOverview = defineStore('overview', () => {
  const open = useOpenSpec()
  const { value } = useLiveQuery(
    () => open.spec?.path,
    (spec) => api.overview.read({ spec }),
  )
  const loaded = computed(() => (value.value?.path === open.spec?.path ? value.value : undefined))
  const attempts = computed(() => attemptsOf(open.spec?.record?.history ?? []))

  return {
    attempts,
    activeTime: computed(() => activeTimeOf(attempts.value)),
    /** Whether any run has said anything of tests. */
    withTests: computed(
      () =>
        Boolean(open.spec?.record?.coverage.length) ||
        (loaded.value?.traces.some(({ evidence }) => evidence) ?? false),
    ),
    traces: computed(() => loaded.value?.traces ?? []),
    lastWrite: computed(() => loaded.value?.lastWrite ?? null),
    damage: computed(() => loaded.value?.damage ?? null),
  }
})
