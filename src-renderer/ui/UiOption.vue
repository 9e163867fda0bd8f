<script setup lang="ts">
/** A row of a form: the box or radio button in its slot, what that is called, and a line about it. */
defineProps<{ label: string; detail: string }>()
</script>

<template>
  <label>
    <slot />
    <span>{{ label }}</span>
    <span class="detail quiet">{{ detail }}</span>
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 10px;
  padding: 8px 0;
  border-top: var(--hairline);
  font-weight: 550;
}
label:has(:disabled) {
  color: var(--quiet);
}
label :slotted(input) {
  margin: 2px 0;
}
.detail {
  grid-column: 2;
  font-size: var(--size-small);
  font-weight: 400;
}
</style>
