<script setup lang="ts">
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import { useToasts, type Toast } from './toasts'

const store = useToasts()

function act(toast: Toast) {
  store.dismiss(toast)
  return toast.action?.run()
}
</script>

<template>
  <div class="toasts" aria-live="polite">
    <div
      v-for="toast in store.toasts"
      :key="toast.message"
      class="toast"
      :role="toast.isError ? 'alert' : 'status'"
    >
      <UiIcon :icon="toast.isError ? 'error' : 'check'" :tone="toast.isError ? 'bad' : 'good'" />
      <p>{{ toast.message }}</p>
      <UiButton v-if="toast.action" @click="act(toast)">{{ toast.action.label }}</UiButton>
      <UiButton icon="close" label="Dismiss" @click="store.dismiss(toast)" />
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 30;
  top: 96px;
  right: 20px;
  display: grid;
  justify-items: end;
  gap: 8px;
  max-width: 440px;
}
.toast {
  display: flex;
  align-items: center;
  gap: 9px;
  padding: 7px 7px 7px 13px;
  border: var(--hairline);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
</style>
