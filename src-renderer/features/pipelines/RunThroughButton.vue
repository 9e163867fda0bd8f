<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import { useRuns } from '../runs/store'
import { usePipelines } from './store'

defineProps<{ spec: Spec }>()

const pipelines = usePipelines()
const runs = useRuns()
</script>

<template>
  <UiButton
    v-if="runs.nextRunOf(spec) && !pipelines.isBusy(spec.path)"
    icon="run-all"
    label="Run several steps"
    @click="pipelines.sheet = { spec: spec.path }"
  />
</template>
