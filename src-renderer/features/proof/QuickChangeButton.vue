<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from '../create/store'
import { useRuns } from '../runs/store'

defineProps<{ description: string }>()

const form = useNewSpec()
const runs = useRuns()

const create = () => form.createAnd((path) => runs.start(path, 'specify', form.choice), { quick: true })
</script>

<template>
  <UiButton
    title="For a small change: a short spec, its plan and its tasks in one step"
    :disabled="!form.canCreate"
    @click="create"
    >Quick Change</UiButton
  >
</template>
