<script setup lang="ts">
import type { ISearchOptions, SearchAddon } from '@xterm/addon-search'
import { onUnmounted, ref, shallowRef, watch } from 'vue'
import { colorOf } from '@renderer/ui/color-scheme'
import UiFindBar from '@renderer/ui/UiFindBar.vue'

const { search } = defineProps<{ search: SearchAddon }>()
defineEmits<{ close: [] }>()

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

const step = (by: number) => search[by < 0 ? 'findPrevious' : 'findNext'](words.value, options)

const results = search.onDidChangeResults((result) => (found.value = result))
watch(words, () => search.findNext(words.value, { ...options, incremental: true }))
onUnmounted(() => {
  results.dispose()
  search.clearDecorations()
})
</script>

<template>
  <UiFindBar
    v-model="words"
    label="Find in terminal"
    :position="found.resultIndex"
    :count="found.resultCount"
    @step="step"
    @close="$emit('close')"
  />
</template>
