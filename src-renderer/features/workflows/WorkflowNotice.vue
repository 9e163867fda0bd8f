<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useSpecWorkflow } from './store'

defineProps<{ spec: Spec }>()

const current = useSpecWorkflow()
</script>

<template>
  <UiNotice v-if="current.workflow?.note" tone="quiet">{{ current.workflow.note }}</UiNotice>
</template>
