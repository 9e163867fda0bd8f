<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from '../create/store'

defineProps<{ description: string }>()

const form = useNewSpec()
</script>

<template>
  <UiButton
    title="For a small change: a short spec, its plan and its tasks in one step"
    :disabled="!form.canCreate"
    @click="form.createShort('quick')"
    >Quick Change</UiButton
  >
</template>
