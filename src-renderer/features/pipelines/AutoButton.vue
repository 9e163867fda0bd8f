<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from '../create/store'
import { usePipelines } from './store'

defineProps<{ description: string }>()

const form = useNewSpec()
const pipelines = usePipelines()
</script>

<template>
  <UiButton
    plain
    title="Create the spec, and take it all the way to completed"
    :disabled="!form.canCreate"
    @click="pipelines.sheet = {}"
    >Auto</UiButton
  >
</template>
