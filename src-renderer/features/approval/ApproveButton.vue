<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import { isImplementing } from '@core/workflows/workflow'
import UiButton from '@renderer/ui/UiButton.vue'
import { useApproval } from './store'

defineProps<{ spec: Spec }>()

const approval = useApproval()
</script>

<template>
  <UiButton
    v-if="approval.isOffered(spec) && isImplementing(spec.steps, spec.next)"
    title="Approve the requirements, freeze the red tests and implement"
    @click="approval.ask(spec)"
  >
    Approve and Run…
  </UiButton>
</template>
