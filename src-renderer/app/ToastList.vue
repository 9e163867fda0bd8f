<script setup lang="ts">
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import { useToasts, type Toast } from './toasts'

const store = useToasts()
const toastsOf = (isError: boolean) => store.toasts.filter((toast) => Boolean(toast.isError) === isError)

function act(toast: Toast) {
  store.dismiss(toast)
  return toast.action?.run()
}
</script>

<template>
  <div class="toasts" aria-live="polite" data-area="button">
    <div
      v-for="isError in [true, false].filter((kind) => toastsOf(kind).length > 0)"
      :key="String(isError)"
      :class="isError ? 'errors' : 'notes'"
    >
      <div
        v-for="toast in toastsOf(isError)"
        :key="toast.message"
        class="toast"
        :role="isError ? 'alert' : 'status'"
      >
        <UiIcon :icon="isError ? 'error' : 'check'" :tone="isError ? 'bad' : 'good'" />
        <p>{{ toast.message }}</p>
        <UiButton v-if="toast.action" @click="act(toast)">{{ toast.action.label }}</UiButton>
        <UiButton icon="close" label="Dismiss" @click="store.dismiss(toast)" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.toast {
  display: flex;
  align-items: center;
  gap: 9px;
  padding: 7px 7px 7px 13px;
  overflow-wrap: anywhere;
}
p {
  flex: 1;
}
/* An error stays, so it takes room of its own and covers nothing. */
.errors {
  max-height: 30vh;
  overflow-y: auto;
}
.errors .toast {
  padding: 5px 11px 5px 16px;
  border-bottom: var(--hairline);
  background: var(--bad-wash);
}
.notes {
  position: fixed;
  z-index: 30;
  bottom: 38px;
  left: 12px;
  display: grid;
  justify-items: start;
  gap: 8px;
  max-width: 440px;
}
.notes .toast {
  border: var(--hairline);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
}
</style>
