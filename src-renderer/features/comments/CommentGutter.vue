<script setup lang="ts">
import { nextTick, onScopeDispose, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { holdFocus } from '@renderer/ui/focus'
import UiButton from '@renderer/ui/UiButton.vue'
import { useDocument } from '../document/context'
import { lineHolderOf, lineOf } from '../document/lines'
import type { Target } from './draft'
import { selectionIn, textNodesOf } from './passages'
import { useReviewStore } from './store'

/** The one comment button. It moves to the selection, to the line under the pointer, or with the arrow keys. */
const emit = defineEmits<{ comment: [target: Target] }>()

const { article } = useDocument()
const review = useReviewStore()
const button = useTemplateRef('button')
const pointed = shallowRef<{ holder: HTMLElement; top: number; height: number }>()
const hasSelection = shallowRef(false)
const isChoosing = shallowRef(false)

const selected = () => (article.value ? selectionIn(article.value) : undefined)

function pointAt(holder: HTMLElement | null | undefined) {
  const sheet = article.value?.parentElement
  if (!holder || !sheet) return
  const inset = parseFloat(getComputedStyle(holder).paddingTop)
  const { top, height } = holder.getBoundingClientRect()
  pointed.value = { holder, top: top - sheet.getBoundingClientRect().top + inset, height: height - inset }
}

watchEffect((onCleanup) => {
  const listening = new AbortController()
  const { signal } = listening
  const onPointer = ({ target }: Event) =>
    hasSelection.value || isChoosing.value || pointAt(lineHolderOf(target))
  article.value?.addEventListener('pointerover', onPointer, { signal })
  document.addEventListener('selectionchange', onSelection, { signal })
  onCleanup(() => listening.abort())
})

function onSelection() {
  const holder = selected()?.holder
  hasSelection.value = Boolean(holder)
  pointAt(holder)
}

function comment() {
  const holder = pointed.value?.holder
  const target = selected()?.target ?? (holder?.isConnected && { line: lineOf(holder) })
  if (target) emit('comment', target)
}

/** One element for each line that can be chosen. */
const holders = () =>
  Array.from(article.value?.querySelectorAll<HTMLElement>('[data-line]') ?? []).filter((holder) =>
    textNodesOf(holder).some(({ data }) => data.trim() !== ''),
  )

async function choose() {
  if (selected()) return comment()
  const top = article.value?.closest('.scroller')?.getBoundingClientRect().top ?? 0
  pointAt(
    lineHolderOf(document.activeElement) ??
      holders().find((holder) => holder.getBoundingClientRect().top >= top),
  )
  isChoosing.value = true
  await nextTick()
  ;(button.value?.$el as HTMLElement | undefined)?.focus()
}
review.beginComment = choose
onScopeDispose(() => review.beginComment === choose && (review.beginComment = undefined))

function moveByLine(step: number) {
  const all = holders()
  const next = all[all.findIndex((holder) => holder === pointed.value?.holder) + step]
  getSelection()?.removeAllRanges()
  next?.scrollIntoView({ block: 'nearest' })
  pointAt(next)
}

/** Selects the next or the previous word of the line. With Shift, the selection grows or shrinks instead. */
function moveByWord(step: number, { shiftKey }: KeyboardEvent) {
  const selection = getSelection()
  const words = (pointed.value ? textNodesOf(pointed.value.holder) : []).flatMap((node) =>
    [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(node.data)]
      .filter(({ isWordLike }) => isWordLike)
      .map(({ index, segment }) => ({ node, start: index, end: index + segment.length })),
  )
  const current = words.findIndex(
    ({ node, end }) => node === selection?.focusNode && end === selection.focusOffset,
  )
  const next = words[current + step]
  if (!next) return
  if (shiftKey && current >= 0) selection?.extend(next.node, next.end)
  else selection?.setBaseAndExtent(next.node, next.start, next.node, next.end)
}

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  ArrowDown: () => moveByLine(1),
  j: () => moveByLine(1),
  ArrowUp: () => moveByLine(-1),
  k: () => moveByLine(-1),
  ArrowRight: (event) => moveByWord(1, event),
  ArrowLeft: (event) => moveByWord(-1, event),
  Escape: () => pointed.value && holdFocus(pointed.value.holder),
}

function onKey(event: KeyboardEvent) {
  const act = KEYS[event.key]
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  event.stopPropagation()
  isChoosing.value = true
  act(event)
}
</script>

<template>
  <template v-if="pointed">
    <UiButton
      ref="button"
      class="gutter"
      :class="{ shown: hasSelection || isChoosing }"
      icon="comment"
      :label="hasSelection ? 'Comment on the selected words' : 'Comment on this line'"
      :style="{ top: `${pointed.top}px` }"
      @mousedown.prevent
      @click="comment"
      @keydown="onKey"
      @blur="isChoosing = false"
    />
    <p v-if="isChoosing" class="hint quiet" :style="{ top: `${pointed.top + pointed.height}px` }">
      ↑ ↓ choose a line · ← → and Shift choose words · Enter comments
    </p>
  </template>
</template>

<style scoped>
.gutter {
  position: absolute;
  left: 0;
  opacity: 0;
}
:hover > .gutter,
.gutter:focus-visible,
.shown {
  opacity: 1;
}
.hint {
  position: absolute;
  right: 0;
  padding: 2px 8px;
  border: var(--hairline);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--size-small);
}
</style>
