<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import UiFindBar from '@renderer/ui/UiFindBar.vue'
import { useDocument } from './context'
import { linesWith, MOST_MATCHES, rangesOf } from './find'

defineEmits<{ close: [] }>()

const { article, document: rendered, isDrawn, reach } = useDocument()
const bar = useTemplateRef<{ focus: () => void }>('bar')
const words = ref(document.getSelection()?.toString().slice(0, 200) ?? '')
/** A match in a part that is not drawn has only that part's line. */
const matches = shallowRef<{ line: number; range?: Range }[]>([])
const position = ref(0)
const inParts = shallowRef<number[]>([])
const undrawn = computed(() => inParts.value.filter((line) => !isDrawn(line)))
let counting: AbortController | undefined

const blockLineOf = ({ startContainer }: Range) =>
  Number(startContainer.parentElement?.closest<HTMLElement>('[data-block]')?.dataset.block ?? 0)

/** Again at each step, since colouring code or drawing a diagram replaces the text that a match was in. */
function search(step = 0) {
  const ranges = article.value ? rangesOf(words.value, article.value) : []
  matches.value = [
    ...ranges.map((range) => ({ line: blockLineOf(range), range })),
    ...undrawn.value.map((line) => ({ line })),
  ]
    .sort((a, b) => a.line - b.line)
    .slice(0, MOST_MATCHES)
  position.value = (position.value + step + matches.value.length) % matches.value.length || 0
  const current = matches.value[position.value]?.range
  CSS.highlights.set('found', new Highlight(...ranges))
  CSS.highlights.set('found-current', current ? new Highlight(current) : new Highlight())
}

/** False when other words or another text came before it had finished. */
async function count(): Promise<boolean> {
  counting?.abort()
  const { signal } = (counting = new AbortController())
  const lines = await linesWith(words.value, rendered.value?.parts ?? [], signal)
  if (!signal.aborted) inParts.value = lines
  return !signal.aborted
}

async function go(step: number) {
  search(step)
  const wanted = matches.value[position.value]
  if (wanted && !wanted.range) await reach(wanted.line)
  const match = matches.value[position.value]?.range
  const element = match?.startContainer.parentElement
  if (!match || !element) return
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true
  element.scrollIntoView({ block: 'center', inline: 'nearest' })
  // The element can be far taller than the view, as a long fence is.
  const scroller = element.closest('.scroller')
  const { top = 0, height = 0 } = scroller?.getBoundingClientRect() ?? {}
  scroller?.scrollBy(0, match.getBoundingClientRect().top - top - height / 2)
}

watch(words, async () => {
  position.value = 0
  if (await count()) await go(0)
})
watch(rendered, count, { immediate: true })
watch(undrawn, () => search(), { flush: 'post' })
onUnmounted(() => {
  counting?.abort()
  for (const name of ['found', 'found-current']) CSS.highlights.delete(name)
})
defineExpose({ focus: () => bar.value?.focus() })
</script>

<template>
  <UiFindBar
    ref="bar"
    v-model="words"
    label="Find in page"
    :position="position"
    :count="matches.length"
    @step="go"
    @close="$emit('close')"
  />
</template>
