<script setup lang="ts">
import { computed } from 'vue'
import { linesOf } from '@core/documents/lines'
import '../document/document.css'
import CodeLine from '../proof/CodeLine.vue'
import { useColouredLines } from '../tests/colours'

const { path, content } = defineProps<{ path: string; content: string }>()

const texts = computed(() => linesOf(content.trimEnd()))
const coloured = useColouredLines(path, () => texts.value.join('\n'))
</script>

<template>
  <div class="code" role="group" aria-label="The test's code">
    <CodeLine
      v-for="(text, index) in texts"
      :key="index"
      :line="index + 1"
      :label="`Line ${index + 1}`"
      :is-tab-stop="false"
      disabled
    >
      <span
        v-for="(piece, place) in coloured[index] ?? [{ text, look: '' }]"
        :key="place"
        :class="piece.look"
        >{{ piece.text }}</span
      >
    </CodeLine>
  </div>
</template>

<style scoped>
.code {
  padding: 6px 0;
}
</style>
