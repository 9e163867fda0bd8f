import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { touches } from '@core/paths'
import { api, onEvent } from '@renderer/app/api'
import type { SpecNeed } from '@renderer/app/features'
import { useSpecs } from '../specs/store'

/** The ambiguous stories of all specs, for Home. */
export const useAmbiguities = defineStore('ambiguities', () => {
  const bySpec = shallowRef(new Map<string, string[]>())

  async function load() {
    const found = await api.home.ambiguities()
    // Home would otherwise go through every spec again for nothing.
    if (found.length + bySpec.value.size > 0)
      bySpec.value = new Map(found.map(({ path, ids }) => [path, ids]))
  }

  const needs = computed(() =>
    Array.from(bySpec.value, ([spec, ids]): SpecNeed => ({
      spec,
      icon: 'beaker',
      words: `Two readings of ${ids.join(', ')}`,
      action: 'Pick a Reading',
      run: () => useSpecs().open(spec, 'tests'),
    })),
  )

  onEvent('tests.changed', () => void load())
  onEvent('files.changed', (changed) => {
    if (!changed || [...bySpec.value.keys()].some((path) => touches(changed, path))) void load()
  })
  requestIdleCallback(() => void load())

  return { needs }
})
