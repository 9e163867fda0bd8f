<script setup lang="ts">
import type { Tone } from '@renderer/ui/tone'
import UiBadge from '@renderer/ui/UiBadge.vue'

/** One thing that can be installed. The slot holds its button. */
defineProps<{ name: string; summary: string; badge?: string; tone?: Tone }>()
</script>

<template>
  <div class="row" role="group" :aria-label="name">
    <div class="words">
      <strong>{{ name }}</strong>
      <p class="quiet">{{ summary }}</p>
    </div>
    <UiBadge v-if="badge" :tone="tone ?? 'good'">{{ badge }}</UiBadge>
    <slot />
  </div>
</template>

<style scoped>
.row {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 11px 0;
  border-top: var(--hairline);
}
.words {
  flex: 1;
}
strong {
  font-size: 14px;
  font-weight: 600;
}
</style>
