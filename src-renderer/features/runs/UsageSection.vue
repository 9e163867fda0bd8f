<script setup lang="ts">
import { computed } from 'vue'
import { stepLabel } from '@core/runs/run'
import { addUsage, usageLabel, type Usage } from '@core/runs/usage'
import type { Spec } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'

const { spec } = defineProps<{ spec: Spec }>()

const { value: lines } = useLiveQuery(
  () => spec.path,
  (path) => api.runs.usage({ spec: path }),
)
const total = computed(() => lines.value?.reduce<Usage | undefined>(addUsage, undefined))
</script>

<template>
  <section v-if="lines && total" aria-label="Tokens and cost">
    <h2 class="caption">Tokens and cost</h2>
    <div v-for="(line, index) in lines" :key="index" class="line">
      <span>{{ stepLabel(line.step) }}</span>
      <span class="quiet truncated">{{ [line.provider, line.model].filter(Boolean).join(' · ') }}</span>
      <span>{{ usageLabel(line) }}</span>
    </div>
    <div v-if="lines.length > 1" class="line">
      <strong>In all</strong>
      <span class="quiet">as the CLIs reported it</span>
      <strong>{{ usageLabel(total) }}</strong>
    </div>
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 6px;
}
.line {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr) auto;
  gap: 12px;
  padding: 7px 0;
  border-top: var(--hairline);
  font-variant-numeric: tabular-nums;
}
strong {
  font-weight: 600;
}
</style>
