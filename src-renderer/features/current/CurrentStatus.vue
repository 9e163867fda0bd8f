<script setup lang="ts">
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useSpecs } from '../specs/store'
import { useCurrent } from './store'

const current = useCurrent()
const specs = useSpecs()
</script>

<template>
  <button
    v-if="current.spec"
    :title="`Spec Kit's current feature is ${current.spec.title}, chosen by ${current.feature?.source}.`"
    @click="specs.open(current.spec.path)"
  >
    <UiIcon icon="target" />Current: {{ current.spec.number ?? current.spec.title }}
  </button>
  <span v-else-if="current.feature?.problem" :title="current.feature.problem">
    <UiIcon icon="warning" />Current: missing
  </span>
</template>
