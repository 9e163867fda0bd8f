<script setup lang="ts">
import type { Tone } from './tone'
import UiIcon from './UiIcon.vue'

const { tone = 'attention' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <div class="notice" :data-tone="tone" :role="tone === 'bad' ? 'alert' : 'status'">
    <UiIcon :icon="tone === 'bad' ? 'error' : tone === 'attention' ? 'warning' : 'info'" :tone="tone" />
    <div class="message"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  align-items: center;
  gap: 9px;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--tone-wash);
  font-size: var(--size-control);
}
.message {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
