<script setup lang="ts">
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { useRuns } from '../runs/store'
import RefineButton from './RefineButton.vue'

const { spec } = defineProps<{ spec: Spec }>()

const runs = useRuns()
</script>

<template>
  <RefineButton v-if="!isClosed(spec.status) && !runs.isBusy(spec.path)" :subject="spec.path" />
</template>
