<script setup lang="ts">
import type { Tone } from './tone'

defineProps<{ icon: string; tone?: Tone; spin?: boolean }>()
</script>

<template>
  <i class="codicon icon" :class="[`codicon-${icon}`, { spin }]" :data-tone="tone" aria-hidden="true" />
</template>

<style scoped>
.codicon.icon {
  flex: none;
  font-size: 14px;
}
[data-tone] {
  color: var(--tone);
}
.spin {
  /* In steps, so that a long run does not keep the compositor busy. */
  animation: spin 2s steps(16) infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
