<script setup lang="ts">
import { onUnmounted, watchPostEffect } from 'vue'
import { useDocument, useHolder } from './context'

/** Shows its content under a line of the document, or above the document for no line. */
const { line } = defineProps<{ line: number | null }>()

const { article, document: rendered, isDrawn } = useDocument()
const findHolder = useHolder(() => line)
// One host for the component's whole life, so that its content keeps its state when the document is redrawn.
const host = Object.assign(document.createElement('div'), { className: 'line-slot' })
let wrapper: HTMLElement = host
let holder: HTMLElement | undefined
let focused: HTMLElement | undefined

host.addEventListener('focusin', ({ target }) => (focused = target as HTMLElement))
host.addEventListener('focusout', () => {
  // Only when the person moved on: losing the focus to a redraw does not count.
  queueMicrotask(() => host.isConnected && !host.contains(document.activeElement) && (focused = undefined))
})

watchPostEffect(() => {
  if (!article.value || !rendered.value) return
  const next = findHolder()
  if (next === holder && host.isConnected) return
  holder = next
  wrapper.remove()
  if (!next && line !== null && !isDrawn(line)) return
  wrapper = next instanceof HTMLTableRowElement ? inRow(next) : host
  if (!next) article.value.prepend(wrapper)
  else if (next instanceof HTMLLIElement)
    next.insertBefore(wrapper, next.querySelector(':scope > :is(ul, ol)'))
  else next.after(wrapper)
  focused?.focus({ preventScroll: true })
})

function inRow({ cells }: HTMLTableRowElement): HTMLElement {
  const row = document.createElement('tr')
  Object.assign(row.insertCell(), { colSpan: cells.length }).append(host)
  return row
}

onUnmounted(() => wrapper.remove())
</script>

<template>
  <Teleport :to="host"><slot /></Teleport>
</template>
