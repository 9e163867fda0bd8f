<script setup lang="ts">
import { computed } from 'vue'
import { runTitle } from '@core/runs/alerts'
import type { RunState } from '@core/runs/run'
import { durationLabel } from '@core/words'
import { useClock } from '@renderer/ui/clock'
import type { Mark } from '@renderer/ui/tone'
import UiIcon from '@renderer/ui/UiIcon.vue'
import type { Tab } from './store'

const { tab } = defineProps<{ tab: Tab; selected: boolean }>()

const STATES: Record<RunState, Mark & { words: string }> = {
  starting: { icon: 'sync', tone: 'accent', spin: true, words: 'starting' },
  working: { icon: 'sync', tone: 'accent', spin: true, words: 'working' },
  'needs-you': { icon: 'bell-dot', tone: 'attention', words: 'needs you' },
  done: { icon: 'check', tone: 'good', words: 'done' },
  interrupted: { icon: 'debug-pause', tone: 'bad', words: 'interrupted' },
  'handed-off': { icon: 'link-external', tone: 'accent', words: 'handed off' },
}

const now = useClock(() => tab.run !== undefined && !tab.run.endedAt)
const mark = computed<Mark>(() => (tab.run ? STATES[tab.run.state] : { icon: 'terminal', tone: 'quiet' }))
const label = computed(() => {
  const { run, shell, startedAt } = tab
  if (!run) return `${shell.name} · ${new Date(startedAt).toLocaleTimeString([], { timeStyle: 'short' })}`
  const time = durationLabel((run.endedAt ?? now.value) - startedAt)
  return [runTitle(run), run.provider, STATES[run.state].words, time].join(' · ')
})
</script>

<template>
  <button
    role="tab"
    :aria-selected="selected"
    :tabindex="selected ? 0 : -1"
    :title="tab.run?.reason ?? undefined"
  >
    <UiIcon :icon="mark.icon" :tone="mark.tone" :spin="mark.spin" />
    {{ label }}
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 5px;
  height: 25px;
  padding: 0 10px;
  border-radius: var(--radius);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
button:hover {
  background: var(--hover);
}
button[aria-selected='true'] {
  background: var(--selected);
  font-weight: 600;
}
</style>
