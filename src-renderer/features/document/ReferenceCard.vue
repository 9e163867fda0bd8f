<script setup lang="ts">
import { onUnmounted, shallowRef } from 'vue'
import type { Definition } from '@core/documents/definitions'
import { CITED_ID } from '@core/documents/vocabulary'
import { nameOf } from '@core/paths'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useReferences } from './references'

// Says what an id stands for wherever the page shows one: in a document, a comment or the Overview.

const HOVER_MS = 200
const WIDTH = 420
/** Where an id is being defined or edited, or belongs to another control. */
const NOT_CITED = '.requirement-id, .task-id, .heading-label, .cm-editor, textarea, input'

const references = useReferences()
const shown = shallowRef<{ definition: Definition; box: DOMRect }>()
let timer: ReturnType<typeof setTimeout> | undefined
let latest = 0

function idAt(event: MouseEvent | FocusEvent): { id: string; box: DOMRect } | undefined {
  const { target } = event
  if (!(target instanceof Element) || !target.closest('main') || target.closest(NOT_CITED)) return
  if (target.matches('.reference')) return { id: target.textContent, box: target.getBoundingClientRect() }
  if (!(event instanceof MouseEvent)) return
  const { x, y } = event
  const { offsetNode: node, offset = 0 } = document.caretPositionFromPoint(x, y) ?? {}
  if (!(node instanceof Text)) return
  for (const { 0: id, index } of node.data.matchAll(new RegExp(CITED_ID, 'g'))) {
    if (offset < index || offset > index + id.length) continue
    const range = new Range()
    range.setStart(node, index)
    range.setEnd(node, index + id.length)
    const box = range.getBoundingClientRect()
    if (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) return { id, box }
  }
}

async function show(event: MouseEvent | FocusEvent) {
  const request = ++latest
  const cited = idAt(event)
  const definition = cited && (await references.lookUp(cited.id))
  if (request === latest) shown.value = definition && { definition, box: cited.box }
}

function hide() {
  latest++
  clearTimeout(timer)
  shown.value = undefined
}

function onPointerMove(event: PointerEvent) {
  clearTimeout(timer)
  timer = setTimeout(show, shown.value ? 0 : HOVER_MS, event)
}

async function onClick(event: MouseEvent) {
  // A link or a button does its own thing, and a drag was a selection.
  const isFree =
    !(event.target as Element).closest('a, button, summary, label') && document.getSelection()?.isCollapsed
  const cited = isFree ? idAt(event) : undefined
  hide()
  if (cited && (await references.lookUp(cited.id))) await references.goTo(cited.id)
}

const listening = new AbortController()
const options = { signal: listening.signal, capture: true, passive: true }
addEventListener('pointermove', onPointerMove, options)
addEventListener('focusin', show, options)
addEventListener('click', onClick, options)
addEventListener('wheel', hide, options)
addEventListener('keydown', hide, options)
onUnmounted(() => listening.abort())

function placeBy({ left, top, bottom }: DOMRect) {
  const side =
    bottom > innerHeight * 0.6 ? { bottom: `${innerHeight - top + 6}px` } : { top: `${bottom + 6}px` }
  return { ...side, left: `${Math.max(8, Math.min(left, innerWidth - WIDTH - 8))}px`, maxWidth: `${WIDTH}px` }
}
</script>

<template>
  <div v-if="shown" class="reference-card" role="tooltip" :style="placeBy(shown.box)">
    <p class="source quiet">
      <code>{{ shown.definition.id }}</code> · {{ nameOf(shown.definition.path) }}
      <template v-if="shown.definition.done">· <UiIcon icon="check" tone="good" /> done</template>
    </p>
    <p class="words">{{ shown.definition.text }}</p>
  </div>
</template>

<style scoped>
.reference-card {
  position: fixed;
  z-index: 20;
  padding: 8px 12px 10px;
  border: var(--hairline);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  pointer-events: none;
}
.source {
  display: flex;
  align-items: center;
  gap: 4px;
  font-size: var(--size-small);
}
.words {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 10;
}
</style>
