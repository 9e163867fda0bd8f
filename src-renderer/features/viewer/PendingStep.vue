<script setup lang="ts">
import { computed } from 'vue'
import { isLive } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { useRuns } from '../runs/store'

/** Stands in for a document that is not there. */
const { spec, file } = defineProps<{ spec: Spec; file: string }>()

const runs = useRuns()

const explanation = computed(() => {
  const step = spec.steps.find(({ expectedFile }) => expectedFile === file)
  const run = runs.latestOf(spec.path)
  if (!step || step.done) return 'This spec has no such document. Choose another from the list beside this.'
  if (run?.step === step.name && isLive(run))
    return `${run.provider} is working on it. It shows here as soon as it is saved.`
  return step.name === spec.next
    ? 'It is the next step: start it with the button below.'
    : 'It comes after the steps before it.'
})
</script>

<template>
  <UiEmpty icon="file" :title="`No ${file} yet`">{{ explanation }}</UiEmpty>
</template>
