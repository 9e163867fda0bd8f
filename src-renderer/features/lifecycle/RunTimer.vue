<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { durationLabel } from '@core/words'
import { isLive } from '@core/runs/run'
import type { SpecSummary } from '@core/specs/spec'
import { hasStopped } from '@core/workflows/actions'
import { runningFor } from '@core/workflows/quiet'
import { useRuns } from '../runs/store'

/** How long a spec's step has been running. When none is, it shows its slot and keeps no timer. */
const { spec } = defineProps<{ spec: SpecSummary }>()

const runs = useRuns()
const tick = ref(0)

const elapsed = computed(() => {
  const now = Math.max(Date.now(), tick.value)
  const run = runs.latestOf(spec.path)
  if (run && isLive(run)) return run.state === 'needs-you' ? null : now - run.startedAt
  return hasStopped(spec, run) ? null : runningFor(spec, now)
})

watchEffect((onCleanup) => {
  if (elapsed.value === null) return
  const timer = setTimeout(() => (tick.value = Date.now()), 1000)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <span v-if="elapsed !== null" class="timer" role="timer">
    {{ spec.currentTask ? `${spec.currentTask.id} · ` : '' }}{{ durationLabel(elapsed) }}
  </span>
  <slot v-else />
</template>

<style scoped>
.timer {
  font-variant-numeric: tabular-nums;
}
</style>
