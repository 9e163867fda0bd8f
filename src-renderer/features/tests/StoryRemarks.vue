<script setup lang="ts">
import { noteInWords, type ShownStory } from '@core/acceptance/shown'
import RemarkRow from './RemarkRow.vue'

defineProps<{ spec: string; story: ShownStory }>()
</script>

<template>
  <ul v-if="story.discarded.length > 0" aria-label="Discarded tests">
    <li v-for="({ path, reason, content }, index) in story.discarded" :key="index" class="quiet">
      Discarded <code>{{ path }}</code>. {{ reason }}
      <details v-if="content">
        <summary>Your version</summary>
        <pre>{{ content }}</pre>
      </details>
    </li>
  </ul>
  <details v-if="story.notes.length > 0">
    <summary class="quiet">What later authors are told · {{ story.notes.length }}</summary>
    <RemarkRow
      v-for="note in story.notes"
      :key="note.id"
      class="told"
      :spec="spec"
      :note="note"
      :words="noteInWords(note)"
    />
  </details>
</template>

<style scoped>
ul {
  display: grid;
  gap: 3px;
  list-style: none;
  overflow-wrap: anywhere;
}
code,
pre {
  font-size: var(--size-small);
  white-space: pre-wrap;
}
summary {
  width: fit-content;
  cursor: pointer;
}
.told {
  margin-top: 5px;
}
</style>
