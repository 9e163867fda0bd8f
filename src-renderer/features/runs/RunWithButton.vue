<script setup lang="ts">
import { computed } from 'vue'
import { stepLabel } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import { useRuns } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const runs = useRuns()
const request = computed(() => runs.nextRunOf(spec))
</script>

<template>
  <UiButton
    v-if="request"
    icon="settings"
    label="Run with options"
    :title="`Run ${stepLabel(request.step)} with another agent, or with grants`"
    @click="runs.sheet = request"
  />
</template>
