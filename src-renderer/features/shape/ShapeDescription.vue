<script setup lang="ts">
import { useNewSpec } from '../create/store'
import ShapeButton from './ShapeButton.vue'

defineProps<{ description: string }>()

const form = useNewSpec()
</script>

<template>
  <ShapeButton plain :text="description" field="description" @use="form.description = $event" />
</template>
