<script setup lang="ts">
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import UiFindBar from '@renderer/ui/UiFindBar.vue'
import { useDocument } from './context'
import { rangesOf } from './find'

defineEmits<{ close: [] }>()

const { article, document: rendered } = useDocument()
const bar = useTemplateRef<{ focus: () => void }>('bar')
const words = ref(document.getSelection()?.toString().slice(0, 200) ?? '')
const matches = shallowRef<Range[]>([])
const position = ref(0)

/** Again at each step, since colouring code or drawing a diagram replaces the text that a match was in. */
function search(step = 0) {
  matches.value = article.value ? rangesOf(words.value, article.value) : []
  position.value = (position.value + step + matches.value.length) % matches.value.length || 0
  CSS.highlights.set('found', new Highlight(...matches.value))
  CSS.highlights.set(
    'found-current',
    new Highlight(...matches.value.slice(position.value, position.value + 1)),
  )
}

function go(step: number) {
  search(step)
  const match = matches.value[position.value]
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

function restart() {
  position.value = 0
  go(0)
}

watch(words, restart)
watch(rendered, () => search(), { flush: 'post' })
onMounted(() => search())
onUnmounted(() => ['found', 'found-current'].forEach((name) => CSS.highlights.delete(name)))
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
