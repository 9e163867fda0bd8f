<script setup lang="ts">
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import UiButton from '@renderer/ui/UiButton.vue'
import { useDocument } from './context'
import { rangesOf } from './find'

defineEmits<{ close: [] }>()

const { article, document: rendered } = useDocument()
const input = useTemplateRef('input')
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

function focus() {
  input.value?.focus()
  input.value?.select()
}

watch(words, restart)
watch(rendered, () => search(), { flush: 'post' })
onMounted(() => {
  focus()
  search()
})
onUnmounted(() => ['found', 'found-current'].forEach((name) => CSS.highlights.delete(name)))
defineExpose({ focus })
</script>

<template>
  <div class="find" role="search" @keydown.esc.stop="$emit('close')">
    <input
      ref="input"
      v-model="words"
      aria-label="Find in page"
      placeholder="Find in page"
      @keydown.enter="$event.isComposing || go($event.shiftKey ? -1 : 1)"
    />
    <span class="quiet count" aria-live="polite">
      {{ matches.length > 0 ? `${position + 1} of ${matches.length}` : words.trim() && 'No matches' }}
    </span>
    <UiButton icon="arrow-up" label="Previous match" @click="go(-1)" />
    <UiButton icon="arrow-down" label="Next match" @click="go(1)" />
    <UiButton icon="close" label="Close find" @click="$emit('close')" />
  </div>
</template>

<style scoped>
.find {
  position: absolute;
  z-index: 3;
  top: 8px;
  right: 18px;
  display: flex;
  align-items: center;
  padding: 4px;
  border: var(--hairline);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
}
input {
  width: 180px;
  padding: 3px 8px;
}
.count {
  min-width: 84px;
  font-size: var(--size-small);
  text-align: center;
}
</style>
