<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { SHORT_PATHS } from './short-paths'
import { useNewSpec } from './store'

defineProps<{ description: string }>()

const form = useNewSpec()
</script>

<template>
  <UiButton
    v-for="({ label, hint }, path) in SHORT_PATHS"
    :key="path"
    plain
    :title="hint"
    :disabled="!form.canCreate"
    @click="form.createShort(path)"
    >{{ label }}</UiButton
  >
</template>
