<script setup lang="ts">
import { isClosed } from '@core/record/status'
import { isLive } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import { useRuns } from '../runs/store'
import RefineButton from './RefineButton.vue'

const { spec } = defineProps<{ spec: Spec }>()

const runs = useRuns()
const isBusy = () => runs.all.some((run) => run.spec === spec.path && isLive(run))
</script>

<template>
  <RefineButton v-if="!isClosed(spec.status) && !isBusy()" :subject="spec.path" />
</template>
