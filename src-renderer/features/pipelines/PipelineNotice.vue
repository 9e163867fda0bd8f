<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import type { Spec } from '@core/specs/spec'
import { hasNews } from './standing'
import { usePipelines } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const PipelineCard = defineAsyncComponent(() => import('./PipelineCard.vue'))

const pipelines = usePipelines()
const pipeline = computed(() => pipelines.bySpec[spec.path])
</script>

<template>
  <PipelineCard v-if="pipeline && hasNews(pipeline)" :pipeline="pipeline" />
</template>
