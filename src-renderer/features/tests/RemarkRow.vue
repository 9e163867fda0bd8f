<script setup lang="ts">
import type { Note } from '@core/acceptance/stored'
import { api } from '@renderer/app/api'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useTests } from './store'

defineProps<{ spec: string; note: Note; words: string }>()

const tests = useTests()
</script>

<template>
  <div class="remark" role="note">
    <UiIcon icon="comment" tone="accent" />
    <p>{{ words }}</p>
    <span v-if="note.kind === 'comment' && note.pending" class="quiet">Pending</span>
    <UiButton
      v-if="tests.isOpen"
      icon="trash"
      label="Take it back"
      @click="api.tests.forget({ spec, id: note.id })"
    />
  </div>
</template>

<style scoped>
.remark {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 30px;
  padding: 2px 4px 2px 10px;
  border-radius: var(--radius);
  background: var(--side);
}
p {
  flex: 1;
  min-width: 0;
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
