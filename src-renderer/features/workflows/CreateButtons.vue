<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from '../create/store'
import { useSpecWorkflow } from './store'

defineProps<{ description: string }>()

const form = useNewSpec()

const createWith = (label: string) => form.createAnd((spec) => useSpecWorkflow().send(spec, label, true))
</script>

<template>
  <UiButton
    v-for="{ label, tooltip, command } in form.workflow?.buttons"
    :key="label"
    plain
    :title="tooltip ?? command"
    :disabled="!form.canCreate"
    @click="createWith(label)"
  >
    {{ label }}
  </UiButton>
</template>
