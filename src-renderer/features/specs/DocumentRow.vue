<script setup lang="ts">
import { computed } from 'vue'
import { runningStageOf } from '@core/record/status'
import type { Mark } from '@renderer/ui/tone'
import RowIcon from './RowIcon.vue'
import type { Row } from './rows'

const { row } = defineProps<{ row: Row & { kind: 'document' } }>()

const state = computed((): Mark & { note: string } => {
  const { spec, step, file } = row
  if (!step) return { icon: /\.md$/i.test(file) ? 'file' : 'file-code', tone: 'quiet', note: '' }
  if (runningStageOf(spec.status) === step.name) return { icon: 'sync', tone: 'accent', note: 'under way' }
  if (!step.file)
    return step.done
      ? { icon: 'dash', tone: 'quiet', note: 'none' }
      : { icon: 'circle', tone: 'quiet', note: 'not yet' }
  if (!step.written) return { icon: 'circle', tone: 'quiet', note: 'unfilled' }
  if (!step.done) return { icon: 'circle-filled', tone: 'accent', note: 'draft' }
  const counted = step.name === 'tasks' && spec.tasks.total > 0
  return {
    icon: 'check',
    tone: 'good',
    note: counted ? `${spec.tasks.done} of ${spec.tasks.total}` : 'written',
  }
})
</script>

<template>
  <RowIcon :row="row" :mark="state" />
  <span class="name truncated" :class="{ quiet: !row.step?.written }" :title="row.id">{{ row.label }}</span>
  <span class="note quiet">{{ state.note }}</span>
</template>

<style scoped>
.note {
  font-size: var(--size-small);
  font-weight: 400;
}
</style>
