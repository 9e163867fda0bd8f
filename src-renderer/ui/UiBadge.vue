<script setup lang="ts">
import type { Tone } from './tone'

const { tone = 'quiet' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <span class="badge" :data-tone="tone"><slot /></span>
</template>

<style scoped>
.badge {
  flex: none;
  padding: 1px 8px;
  border-radius: 10px;
  background: var(--tone-wash);
  color: var(--tone);
  font-size: var(--size-small);
  font-weight: 550;
  line-height: 18px;
  white-space: nowrap;
}
</style>
