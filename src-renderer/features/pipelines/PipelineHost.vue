<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { usePipelines } from './store'

const PipelineSheet = defineAsyncComponent(() => import('./PipelineSheet.vue'))

const pipelines = usePipelines()
</script>

<template>
  <PipelineSheet v-if="pipelines.sheet" v-bind="pipelines.sheet" />
</template>
