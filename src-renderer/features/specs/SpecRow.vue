<script setup lang="ts">
import { computed } from 'vue'
import type { SpecSummary } from '@core/specs/spec'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useRuns } from '../runs/store'
import { markOf, nameOfSpec } from './marks'

const { spec } = defineProps<{ spec: SpecSummary }>()

const runs = useRuns()
const mark = computed(() => markOf(spec, runs.latestOf(spec.path)))
</script>

<template>
  <UiIcon :icon="mark.icon" :tone="mark.tone" :spin="mark.spin" />
  <span class="name truncated" :title="spec.path">{{ nameOfSpec(spec) }}</span>
  <span class="note quiet">{{ mark.note }}</span>
</template>

<style scoped>
.name {
  flex: 1;
}
.note {
  font-size: var(--size-small);
  font-weight: 400;
  white-space: nowrap;
}
</style>
