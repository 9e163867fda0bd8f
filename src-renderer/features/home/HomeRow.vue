<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'

/** One thing that waits for a person. The slot says why. */
defineProps<{ icon: string; title: string; action: string }>()
defineEmits<{ act: [] }>()
</script>

<template>
  <div class="row" role="group" :aria-label="title">
    <UiIcon :icon="icon" tone="attention" />
    <strong class="truncated" :title="title">{{ title }}</strong>
    <span class="quiet"><slot /></span>
    <UiButton @click="$emit('act')">{{ action }}</UiButton>
  </div>
</template>

<style scoped>
.row {
  display: grid;
  grid-template-columns: auto clamp(120px, 22%, 240px) minmax(0, 1fr) auto;
  align-items: center;
  gap: 12px;
  padding: 11px 0;
  border-top: var(--hairline);
  font-size: 14px;
  overflow-wrap: anywhere;
}
strong {
  font-weight: 600;
}
.row > button {
  font-size: var(--size-control);
}
</style>
