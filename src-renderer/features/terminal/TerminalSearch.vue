<script setup lang="ts">
import type { ISearchOptions, SearchAddon } from '@xterm/addon-search'
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { colorOf } from '@renderer/ui/color-scheme'
import UiButton from '@renderer/ui/UiButton.vue'

const { search } = defineProps<{ search: SearchAddon }>()
defineEmits<{ close: [] }>()

const input = useTemplateRef('input')
const words = ref('')
const found = shallowRef({ resultIndex: -1, resultCount: 0 })
const options: ISearchOptions = {
  decorations: {
    matchBorder: colorOf('quiet'),
    matchOverviewRuler: colorOf('quiet'),
    activeMatchBorder: colorOf('accent'),
    activeMatchColorOverviewRuler: colorOf('accent'),
  },
}

const tally = computed(() => {
  const { resultIndex, resultCount } = found.value
  if (words.value === '') return ''
  if (resultCount === 0) return 'No matches'
  return resultIndex < 0 ? `${resultCount} or more` : `${resultIndex + 1} of ${resultCount}`
})

const next = () => search.findNext(words.value, options)
const previous = () => search.findPrevious(words.value, options)

const results = search.onDidChangeResults((result) => (found.value = result))
watch(words, () => search.findNext(words.value, { ...options, incremental: true }))
onMounted(() => input.value?.focus())
onUnmounted(() => {
  results.dispose()
  search.clearDecorations()
})
</script>

<template>
  <div class="search" role="search" @keydown.esc.stop="$emit('close')">
    <input
      ref="input"
      v-model="words"
      aria-label="Find in terminal"
      placeholder="Find"
      @keydown.enter.exact="next"
      @keydown.shift.enter="previous"
    />
    <span class="quiet" role="status">{{ tally }}</span>
    <UiButton icon="arrow-up" label="Previous match" @click="previous" />
    <UiButton icon="arrow-down" label="Next match" @click="next" />
    <UiButton icon="close" label="Close search" @click="$emit('close')" />
  </div>
</template>

<style scoped>
.search {
  position: absolute;
  top: 2px;
  right: 18px;
  z-index: 12;
  display: flex;
  align-items: center;
  gap: 2px;
  padding: 4px;
  border: var(--hairline);
  border-radius: 8px;
  background: var(--raised);
}
input {
  width: 180px;
  padding: 3px 8px;
}
span {
  min-width: 78px;
  font-size: var(--size-small);
  text-align: center;
}
</style>
