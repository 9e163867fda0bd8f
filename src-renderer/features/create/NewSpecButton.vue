<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from './store'

const form = useNewSpec()
</script>

<template>
  <UiButton icon="add" label="New Spec" @click="form.show()" />
</template>
