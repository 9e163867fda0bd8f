<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from './store'

defineProps<{ description: string }>()

const PATHS = [
  {
    path: 'bug',
    label: 'Bug',
    hint: 'For a bug report: a short spec, then a test that is seen to fail before the fix and to pass after it',
  },
  {
    path: 'quick',
    label: 'Quick Change',
    hint: 'For a small change: a short spec, its plan and its tasks in one step',
  },
] as const

const form = useNewSpec()
</script>

<template>
  <UiButton
    v-for="{ path, label, hint } in PATHS"
    :key="path"
    :title="hint"
    :disabled="!form.canCreate"
    @click="form.createShort(path)"
    >{{ label }}</UiButton
  >
</template>
