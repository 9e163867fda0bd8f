<script setup lang="ts">
import { FitAddon } from '@xterm/addon-fit'
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { api, onEvent } from '@renderer/app/api'
import { isDark } from '@renderer/ui/color-scheme'
import { createScreen, screenTheme } from './screen'

/** A view of one terminal. Give it the id as its key. */
const { id } = defineProps<{ id: string }>()

const element = useTemplateRef('element')
const screen = createScreen()
const fit = new FitAddon()
const sizeWatcher = new ResizeObserver(() => fit.fit())
screen.loadAddon(fit)

/** Output up to this number is in the replay already. */
let replayed = Infinity
onEvent(
  'terminal.output',
  (output) => output.id === id && output.sequence > replayed && screen.write(output.data),
)

onMounted(async () => {
  // The cells are measured once, so the font has to be there first.
  await document.fonts.load(`1em ${screen.options.fontFamily}`)
  const replay = await api.terminals.replay({ id })
  if (!element.value) return
  replayed = replay.sequence
  screen.resize(replay.columns, replay.rows)
  screen.open(element.value)
  screen.onData((data) => void api.terminals.write({ id, data }))
  screen.onResize(({ cols, rows }) => void api.terminals.resize({ id, columns: cols, rows }))
  screen.write(replay.data, () => element.value && sizeWatcher.observe(element.value))
})

watch(isDark, () => (screen.options.theme = screenTheme()))

onUnmounted(() => {
  sizeWatcher.disconnect()
  screen.dispose()
})
</script>

<template>
  <div ref="element" class="terminal-view" role="tabpanel" aria-label="Terminal" />
</template>

<style scoped>
.terminal-view {
  margin: 0 4px 4px 24px;
  overflow: hidden;
}
.terminal-view :deep(.xterm-viewport) {
  background: none;
}
</style>
