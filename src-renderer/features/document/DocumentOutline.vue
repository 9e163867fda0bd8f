<script setup lang="ts">
import type { Heading } from '@core/documents/document'

defineProps<{ headings: Heading[]; current?: string }>()

const goTo = (id: string) => document.getElementById(id)?.scrollIntoView()
</script>

<template>
  <nav class="outline" aria-label="On this page">
    <h2 class="caption">On this page</h2>
    <button
      v-for="{ id, text } in headings"
      :key="id"
      :aria-current="id === current || undefined"
      @click="goTo(id)"
    >
      {{ text }}
    </button>
  </nav>
</template>

<style scoped>
.outline {
  position: sticky;
  top: 0;
  display: grid;
  gap: 7px;
  align-self: start;
  max-height: 60vh;
  padding-top: 21px;
  overflow-y: auto;
}
button {
  color: var(--quiet);
  line-height: 1.35;
  overflow-wrap: anywhere;
}
button:hover {
  color: var(--text);
}
button[aria-current] {
  color: var(--accent);
}
</style>
