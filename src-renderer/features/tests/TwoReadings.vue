<script setup lang="ts">
import { readingInWords } from '@core/acceptance/shown'
import type { Conflict } from '@core/acceptance/stored'
import UiButton from '@renderer/ui/UiButton.vue'

const { conflict } = defineProps<{ conflict: Conflict; disabled: boolean }>()
defineEmits<{ pick: [side: 'a' | 'b'] }>()

function effectOf(side: 'a' | 'b') {
  if (conflict[side].untestable) return 'The scenario goes without a test.'
  return side === 'a' ? 'The tests stay as they are.' : 'Its tests are written anew.'
}
</script>

<template>
  <div class="readings" role="group" :aria-label="`Readings of ${conflict.scenario}`">
    <p class="case">
      <code class="quiet">{{ conflict.scenario }}</code>
      {{ conflict.given ? `Given ${conflict.given}, what is expected?` : 'Can a test decide it?' }}
    </p>
    <div v-for="side in ['a', 'b'] as const" :key="side" class="reading">
      <h4 class="caption">Reading {{ side.toUpperCase() }}</h4>
      <p class="outcome">{{ readingInWords(conflict, side) }}</p>
      <div class="choice">
        <span class="quiet">{{ effectOf(side) }}</span>
        <UiButton :disabled="disabled" @click="$emit('pick', side)">Pick {{ side.toUpperCase() }}</UiButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.readings {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px 12px;
  overflow-wrap: anywhere;
}
.case {
  grid-column: 1 / -1;
}
code {
  margin-right: 8px;
  font-size: var(--size-small);
}
.reading {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 4px;
  padding: 10px 10px 8px 12px;
  border: var(--hairline);
  border-radius: var(--radius-large);
}
h4 {
  margin: 0;
}
.outcome {
  font-size: var(--size-prose);
}
.choice {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
}
</style>
