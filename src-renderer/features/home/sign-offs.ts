import { defineStore } from 'pinia'
import { shallowReactive, watch } from 'vue'
import type { Api } from '@preload/bridge'
import { api } from '@renderer/app/api'
import { useSpecs } from '../specs/store'

type Tally = Awaited<ReturnType<Api['home']['signOffs']>>[number]

/** The sign-off of each active spec that has one, by the spec's path. */
export const useSignOffTallies = defineStore('sign-off-tallies', () => {
  const specs = useSpecs()
  const byPath = shallowReactive(new Map<string, Tally>())

  watch(
    () => specs.byPath,
    async (now, before) => {
      const changed = [...now.values()].filter(
        (spec) => spec.group === 'active' && spec !== before?.get(spec.path),
      )
      const signed = changed.filter(({ hasSignOff }) => hasSignOff).map(({ path }) => path)
      const tallies = signed.length > 0 ? await api.home.signOffs({ specs: signed }) : []
      for (const { path } of changed) byPath.delete(path)
      for (const tally of tallies) byPath.set(tally.path, tally)
    },
    { immediate: true },
  )

  return { byPath }
})
