<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useProviders } from './providers'
import { useRuns } from './store'

const AgentsDialog = defineAsyncComponent(() => import('./AgentsDialog.vue'))
const RunSheet = defineAsyncComponent(() => import('./RunSheet.vue'))

const runs = useRuns()
const providers = useProviders()
</script>

<template>
  <AgentsDialog v-if="providers.choosing" />
  <RunSheet v-if="runs.sheet" v-bind="runs.sheet" />
</template>
