<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from '../create/store'

defineProps<{ description: string }>()

const form = useNewSpec()
</script>

<template>
  <UiButton
    title="For a bug report: a short spec, then a test that is seen to fail before the fix and to pass after it"
    :disabled="!form.canCreate"
    @click="form.createShort('bug')"
    >Bug</UiButton
  >
</template>
