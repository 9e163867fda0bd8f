<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Status } from '@core/record/status'
import type { SpecSummary } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import FlightCard from './FlightCard.vue'

const { specs } = defineProps<{ specs: SpecSummary[] }>()

const COLUMNS: Record<string, Status[]> = {
  Specify: ['draft', 'specifying', 'specified'],
  Plan: ['planning', 'planned'],
  Tasks: ['tasking', 'ready-to-implement'],
  Implement: ['implementing'],
  Confirm: ['implemented'],
}
const PAGE = 8

const shown = ref(PAGE)
const columns = computed(() => {
  const newestFirst = specs.toSorted((a, b) => b.modifiedAt - a.modifiedAt)
  return Object.entries(COLUMNS).map(([name, statuses]) => ({
    name,
    members: newestFirst.filter(({ status }) => statuses.includes(status)),
  }))
})
</script>

<template>
  <div class="board">
    <div v-for="{ name, members } in columns" :key="name" class="column" role="group" :aria-label="name">
      <h3 class="caption">{{ name }} · {{ members.length }}</h3>
      <FlightCard v-for="spec in members.slice(0, shown)" :key="spec.path" :spec="spec" />
      <UiButton v-if="members.length > shown" plain class="quiet" @click="shown *= 4">
        {{ members.length - shown }} more
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(136px, 1fr));
  gap: 16px 12px;
}
.column {
  display: grid;
  align-content: start;
  gap: 8px;
}
</style>
