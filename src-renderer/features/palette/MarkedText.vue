<script setup lang="ts">
import type { Piece } from '@core/search/hits'

defineProps<{ pieces: Piece[] }>()
</script>

<template>
  <span>
    <component :is="marked ? 'mark' : 'span'" v-for="({ text, marked }, index) in pieces" :key="index">{{
      text
    }}</component>
  </span>
</template>

<style scoped>
mark {
  border-radius: 3px;
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}
</style>
