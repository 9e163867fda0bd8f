<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { isLive } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import { hasStopped } from '@core/workflows/actions'
import { quietAt, quietOf } from '@core/workflows/quiet'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useOverview } from '../overview/store'
import { useRuns } from '../runs/store'
import { useLifecycle } from './store'

const { spec } = defineProps<{ spec: Spec }>()

/** A file dated far ahead would overflow a timer. */
const LONGEST_WAIT_MS = 3_600_000

const lifecycle = useLifecycle()
const overview = useOverview()
const runs = useRuns()

/** Null for a run of ours, whose state is known without guessing. */
const lastWrite = computed(() => {
  const run = runs.latestOf(spec.path)
  return (run && isLive(run)) || hasStopped(spec, run) ? null : overview.lastWrite
})

// One timer, for the moment that the step turns quiet, and none once it has.
const wokenAt = ref(0)
const now = () => Math.max(Date.now(), wokenAt.value)
watchEffect((onCleanup) => {
  const wait = ((lastWrite.value && quietAt(spec, lastWrite.value)) ?? 0) - now()
  if (wait <= 0) return
  const timer = setTimeout(() => (wokenAt.value = Date.now()), Math.min(wait, LONGEST_WAIT_MS))
  onCleanup(() => clearTimeout(timer))
})

const quiet = computed(() => lastWrite.value && quietOf(spec, lastWrite.value, now()))
const actions = computed(() => {
  const ways = [
    { label: 'Resume', run: () => spec.next && lifecycle.start(spec, spec.next) },
    { label: 'Mark Complete…', run: () => lifecycle.confirmClose([spec], 'complete') },
  ]
  if (quiet.value && quiet.value.leads === 'complete') ways.reverse()
  return [...ways, { label: 'Set Status…', run: () => (lifecycle.choosingStatus = [spec]) }]
})
</script>

<template>
  <UiNotice v-if="quiet">
    {{ quiet.message }}
    <template #actions>
      <UiButton v-for="({ label, run }, index) in actions" :key="label" :plain="index > 0" @click="run">
        {{ label }}
      </UiButton>
    </template>
  </UiNotice>
</template>
