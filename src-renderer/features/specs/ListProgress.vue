<script setup lang="ts">
import { computed } from 'vue'
import { useSpecs } from './store'

/** A shorter list is whole before the line could be read. */
const LONG_LIST = 100

const specs = useSpecs()
const total = computed(() => specs.expected ?? specs.tally?.reduce((sum, { count }) => sum + count, 0) ?? 0)
</script>

<template>
  <label v-if="total > LONG_LIST" class="quiet">
    <progress :value="specs.byPath.size" :max="total" />
    {{ specs.tally ? 'Checking' : 'Reading' }} specs: {{ specs.byPath.size }} of {{ total }}
  </label>
</template>

<style scoped>
label {
  position: relative;
  padding: 6px 16px;
  font-size: var(--size-small);
  font-variant-numeric: tabular-nums;
}
progress {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 2px;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--selected);
}
progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
