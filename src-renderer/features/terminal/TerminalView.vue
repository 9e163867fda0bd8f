<script setup lang="ts">
import { FitAddon } from '@xterm/addon-fit'
import { SearchAddon } from '@xterm/addon-search'
import { WebLinksAddon } from '@xterm/addon-web-links'
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'
import { isDark } from '@renderer/ui/color-scheme'
import { keyActionOf } from './keys'
import { followOutput } from './output'
import { createScreen, screenTheme } from './screen'
import { useTerminals } from './store'
import TerminalSearch from './TerminalSearch.vue'

/** A view of one terminal. Give it the id as its key. */
const { id } = defineProps<{ id: string }>()

const session = useSession()
const terminals = useTerminals()
const element = useTemplateRef('element')
const screen = createScreen()
const fit = new FitAddon()
const search = new SearchAddon()
const sizeWatcher = new ResizeObserver(() => fit.fit())
const replay = followOutput(id, screen)

const openLink = (_event: MouseEvent, url: string) => void api.desktop.openLink({ url })
for (const addon of [fit, search, new WebLinksAddon(openLink)]) screen.loadAddon(addon)
// A program can give a link any words, so the tooltip shows where it leads.
screen.options.linkHandler = {
  activate: openLink,
  hover: (_event, url) => element.value?.setAttribute('title', url),
  leave: () => element.value?.removeAttribute('title'),
}

const actions = {
  copy: () => api.desktop.useClipboard({ to: 'copy' }),
  paste: () => api.desktop.useClipboard({ to: 'paste' }),
  // What Ctrl+J would send, which AI CLIs take for a new line in a prompt.
  newline: () => screen.input('\n'),
  find: () => (terminals.searching = true),
}

screen.attachCustomKeyEventHandler((event) => {
  const action = keyActionOf(event, { onMac: session.onMac, hasSelection: screen.hasSelection() })
  if (action && action !== 'window') {
    event.preventDefault()
    if (event.type === 'keydown') void actions[action]()
  }
  return action === null
})

/** Without escapes, pasted text cannot end the program's paste mode and go on as typing. */
function paste({ clipboardData }: ClipboardEvent) {
  screen.paste(clipboardData?.getData('text/plain').replaceAll('\x1b', '') ?? '')
}

function takeRequest() {
  const { request } = terminals
  if (!request || !screen.element) return
  terminals.request = undefined
  screen.focus()
  if (request !== 'focus') void actions[request]()
}

function endSearch() {
  terminals.searching = false
  screen.focus()
}

onMounted(async () => {
  // The cells are measured once, so the font has to be there first.
  await document.fonts.load(`1em ${screen.options.fontFamily}`)
  if (!element.value) return
  screen.open(element.value)
  screen.onData((data) => void api.terminals.write({ id, data }))
  takeRequest()
  await replay()
  if (!element.value) return
  screen.onResize(({ cols, rows }) => void api.terminals.resize({ id, columns: cols, rows }))
  sizeWatcher.observe(element.value)
})

watch(() => terminals.request, takeRequest, { flush: 'post' })
watch(isDark, () => (screen.options.theme = screenTheme()))

onUnmounted(() => {
  sizeWatcher.disconnect()
  screen.dispose()
})
</script>

<template>
  <div class="terminal-view" role="tabpanel" aria-label="Terminal">
    <!-- A copy ends the selection, so that the next Ctrl+C interrupts. -->
    <div ref="element" class="screen" @copy="screen.clearSelection()" @paste.capture.stop.prevent="paste" />
    <TerminalSearch v-if="terminals.searching" :search="search" @close="endSearch" />
  </div>
</template>

<style scoped>
.terminal-view {
  position: relative;
  margin: 0 4px 4px 24px;
  overflow: hidden;
}
.screen {
  height: 100%;
}
.screen :deep(.xterm-viewport) {
  background: none;
}
</style>
