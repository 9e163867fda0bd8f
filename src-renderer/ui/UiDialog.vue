<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

/** A modal, open for as long as it is mounted. Esc only asks: the owner decides on `dismiss`. */
const { width = 460 } = defineProps<{ title: string; width?: number }>()
defineEmits<{ dismiss: [] }>()

const dialog = useTemplateRef('dialog')
const titleId = useId()
onMounted(() => dialog.value?.showModal())
// Closing it is what gives the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    closedby="none"
    :aria-labelledby="titleId"
    :style="{ width: `${width}px` }"
    @keydown.esc.stop.prevent="$emit('dismiss')"
  >
    <h2 :id="titleId">{{ title }}</h2>
    <div class="body"><slot /></div>
    <slot name="refusal" />
    <footer><slot name="actions" /></footer>
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  gap: 12px;
  margin-top: 14vh;
  max-height: 80vh;
  padding: 20px;
  border: var(--hairline);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
  color: inherit;
  overflow-wrap: anywhere;
}
dialog::backdrop {
  background: #0005;
}
h2 {
  font-size: 16px;
  font-weight: 600;
}
/* Only this scrolls, so the buttons and a refusal stay in sight. */
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  margin: -4px -20px;
  padding: 4px 20px;
  overflow-y: auto;
}
footer {
  display: flex;
  justify-content: end;
  gap: 8px;
  margin-top: 4px;
}
</style>
