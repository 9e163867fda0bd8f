<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import SpecFact from '../viewer/SpecFact.vue'
import { useOpenSpec } from '../viewer/store'
import { useCodeChanges } from './code-changes'

const { spec } = defineProps<{ spec: Spec }>()

const open = useOpenSpec()
// Only while a person is asked to confirm the work, because it runs git.
const { value: flagged, reload } = useLiveQuery(
  () => (spec.status === 'implemented' && spec.group === 'active' ? spec.path : undefined),
  async (path) => ({ path, count: (await api.proof.changes({ spec: path })).flags.length }),
)
useCodeChanges(reload)
</script>

<template>
  <button
    v-if="flagged?.path === spec.path && flagged.count > 0"
    title="Show what the files do not bear out"
    @click="open.show('changes')"
  >
    <SpecFact :count="flagged.count" noun="flag" tone="attention" />
  </button>
</template>
