<script setup lang="ts">
import type { Tone } from '@renderer/ui/tone'

/** One figure in the strip under a spec's title, such as "3 of 12 tasks". */
defineProps<{ count: number; of?: number; noun: string; tone?: Tone }>()
</script>

<template>
  <span class="quiet">
    <b :data-tone="tone ?? (count === of ? 'good' : 'quiet')">{{
      of === undefined ? count : `${count} of ${of}`
    }}</b>
    {{ noun }}{{ (of ?? count) === 1 ? '' : 's' }} <slot />
  </span>
</template>

<style scoped>
b {
  color: var(--tone);
  font-weight: 600;
}
</style>
