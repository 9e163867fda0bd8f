<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { outcomeOf, type Outcome } from '@core/refusal'
import { isDark } from '@renderer/ui/color-scheme'
import DiagramViewer from './DiagramViewer.vue'
import { svgOf } from './diagrams'

/** A mermaid fence's drawing. One that does not parse keeps its source and gains the reason. */
const { source } = defineProps<{ source: string }>()

const drawing = shallowRef<Outcome<string>>()
const isFull = ref(false)

async function draw(dark: boolean) {
  const outcome = await outcomeOf(() => svgOf(source))
  if (dark === isDark.value) drawing.value = outcome
}
watch(isDark, draw, { immediate: true })

const openModal = (dialog: unknown) =>
  dialog instanceof HTMLDialogElement && queueMicrotask(() => dialog.isConnected && dialog.showModal())
</script>

<template>
  <template v-if="drawing?.ok">
    <DiagramViewer :svg="drawing.value" @toggle="isFull = true" />
    <dialog v-if="isFull" :ref="openModal" aria-label="Diagram" @close="isFull = false" @pointerover.stop>
      <DiagramViewer :svg="drawing.value" full @toggle="isFull = false" />
    </dialog>
  </template>
  <div v-else-if="drawing" class="diagram-error">This diagram could not be drawn. {{ drawing.message }}</div>
</template>

<style scoped>
dialog {
  width: 100vw;
  max-width: none;
  height: 100vh;
  max-height: none;
  padding: 0;
  border: 0;
  background: var(--page);
  color: inherit;
}
</style>
