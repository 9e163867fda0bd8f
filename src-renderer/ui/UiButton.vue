<script setup lang="ts">
import UiIcon from './UiIcon.vue'

/** A screen has one `primary` button. With `label` and no content, it is an icon that the label names. */
defineProps<{ primary?: boolean; plain?: boolean; icon?: string; label?: string }>()
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ primary, plain: plain || !$slots.default, square: !$slots.default }"
    :aria-label="label"
    :title="label"
  >
    <UiIcon v-if="icon" :icon="icon" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 5px;
  height: 28px;
  padding: 0 11px;
  border: var(--hairline);
  border-radius: var(--radius);
  background: var(--page);
  font-weight: 550;
  white-space: nowrap;
}
.button:hover:enabled {
  background-image: linear-gradient(var(--hover), var(--hover));
}
.button:disabled {
  opacity: 0.5;
  cursor: default;
}
.primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
  outline-offset: 2px;
}
.plain {
  border-color: transparent;
  background: none;
}
.square {
  width: 26px;
  height: 26px;
  padding: 0;
  color: var(--quiet);
}
</style>
