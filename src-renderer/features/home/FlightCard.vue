<script setup lang="ts">
import { computed } from 'vue'
import { STATUS_LABELS } from '@core/record/status'
import { isLive } from '@core/runs/run'
import type { SpecSummary } from '@core/specs/spec'
import { durationLabel, shortAge } from '@core/words'
import { useClock } from '@renderer/ui/clock'
import { useRuns } from '../runs/store'
import { nameOfSpec } from '../specs/marks'
import { useSpecs } from '../specs/store'
import { useSignOffTallies } from './sign-offs'

const { spec } = defineProps<{ spec: SpecSummary }>()

const specs = useSpecs()
const runs = useRuns()
const tallies = useSignOffTallies()
const now = useClock(() => runs.isBusy(spec.path))

const showsTasks = computed(() => spec.tasks.total > 0 && spec.status.startsWith('implement'))
const facts = computed(() => {
  const run = runs.latestOf(spec.path)
  const tasks = showsTasks.value ? `${spec.tasks.done} of ${spec.tasks.total}` : null
  const tally = spec.status === 'specified' ? tallies.byPath.get(spec.path) : undefined
  const standing = tally ? `${tally.approved} of ${tally.total} approved` : STATUS_LABELS[spec.status]
  const parts =
    run && isLive(run)
      ? [
          run.provider,
          tasks,
          run.state === 'needs-you' ? 'needs you' : durationLabel(now.value - run.startedAt),
        ]
      : [tasks ?? standing, `${shortAge(now.value - spec.modifiedAt)} ago`]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <button @click="specs.open(spec.path)">
    <strong>{{ nameOfSpec(spec) }}</strong>
    <span class="quiet">{{ facts }}</span>
    <progress v-if="showsTasks" :value="spec.tasks.done" :max="spec.tasks.total" aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  display: grid;
  gap: 1px;
  padding: 12px 14px;
  border: var(--hairline);
  border-radius: 8px;
  overflow-wrap: anywhere;
}
button:hover {
  background: var(--hover);
}
strong {
  font-weight: 600;
}
span {
  font-size: var(--size-small);
  font-variant-numeric: tabular-nums;
}
progress {
  width: 100%;
  height: 4px;
  margin-top: 7px;
  border-radius: 2px;
  overflow: hidden;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--selected);
}
progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
