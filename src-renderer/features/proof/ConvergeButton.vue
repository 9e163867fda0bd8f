<script setup lang="ts">
import { offersConverge } from '@core/proof/converge'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import { useProof } from './store'

defineProps<{ spec: Spec }>()

const proof = useProof()
</script>

<template>
  <UiButton
    v-if="offersConverge(spec) && !proof.isBusy(spec)"
    title="Have the agent look for what the code still lacks"
    @click="proof.converge(spec)"
    >Converge</UiButton
  >
</template>
