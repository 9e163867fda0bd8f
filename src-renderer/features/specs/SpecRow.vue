<script setup lang="ts">
import { computed } from 'vue'
import type { SpecSummary } from '@core/specs/spec'
import { useClock } from '@renderer/ui/clock'
import UiIcon from '@renderer/ui/UiIcon.vue'
import RunTimer from '../lifecycle/RunTimer.vue'
import { useRuns } from '../runs/store'
import { markOf } from './marks'
import RowIcon from './RowIcon.vue'
import type { Row } from './rows'
import { tooltipOf } from './tooltip'

const { spec } = defineProps<{ row: Row; spec: SpecSummary }>()
defineEmits<{ more: [event: MouseEvent] }>()

const runs = useRuns()
const now = useClock()
const mark = computed(() => markOf(spec, runs.latestOf(spec.path), now.value))
</script>

<template>
  <RowIcon :row="row" :mark="mark" />
  <span class="name truncated" :title="tooltipOf(spec, now)">{{ row.label }}</span>
  <span class="note quiet">
    <RunTimer :spec="spec">{{ mark.note }}</RunTimer>
    <span v-if="mark.aside" class="aside"> · {{ mark.aside }}</span></span
  >
  <UiIcon class="more" icon="ellipsis" tone="quiet" title="More" @click.stop="$emit('more', $event)" />
</template>

<style scoped>
.more.codicon.icon {
  display: none;
  margin: -6px -6px -6px -8px;
  padding: 6px;
}
[role='treeitem']:hover .more.codicon.icon {
  display: block;
}
@container specs (width < 250px) {
  .aside {
    display: none;
  }
}
</style>
