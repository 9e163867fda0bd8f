<script setup lang="ts">
import { onUnmounted, watchPostEffect } from 'vue'
import { useHolder } from '../document/context'

/** Shows its content at the far end of a line of the document. */
const { line } = defineProps<{ line: number }>()

const findHolder = useHolder(() => line)
const host = Object.assign(document.createElement('span'), { className: 'line-slot row-slot' })
let holder: HTMLElement | undefined

watchPostEffect(() => {
  const next = findHolder()
  if (next === holder && host.isConnected) return
  holder = next
  // Not inside a heading, whose name a screen reader would then lengthen.
  if (next instanceof HTMLHeadingElement) next.before(host)
  else (next instanceof HTMLTableRowElement ? next.lastElementChild : next)?.prepend(host)
})

onUnmounted(() => host.remove())
</script>

<template>
  <Teleport :to="host"><slot /></Teleport>
</template>

<!-- Not scoped: the host is made by hand. -->
<style>
article.prose .line-slot.row-slot {
  position: relative;
  display: flex;
  float: right;
  align-items: center;
  gap: 4px;
  height: 24px;
  margin: 0 0 0 12px;
  font-weight: 400;
  user-select: none;
}
article.prose .block > .line-slot.row-slot {
  margin-top: -2px;
}
</style>
