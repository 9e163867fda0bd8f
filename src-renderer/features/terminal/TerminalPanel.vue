<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { nameOf } from '@core/paths'
import { isLive, type Run, type RunState } from '@core/runs/run'
import { api } from '@renderer/app/api'
import type { Mark } from '@renderer/ui/tone'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useRuns } from '../runs/store'
import { useSpecs } from '../specs/store'

const TerminalView = defineAsyncComponent(() => import('./TerminalView.vue'))

const STATES: Record<RunState, Mark & { words: string }> = {
  starting: { icon: 'sync', tone: 'accent', spin: true, words: 'starting' },
  working: { icon: 'sync', tone: 'accent', spin: true, words: 'working' },
  'needs-you': { icon: 'bell-dot', tone: 'attention', words: 'needs you' },
  done: { icon: 'check', tone: 'good', words: 'done' },
  interrupted: { icon: 'debug-pause', tone: 'bad', words: 'interrupted' },
  'handed-off': { icon: 'link-external', tone: 'accent', words: 'handed off' },
}

const runs = useRuns()
const specs = useSpecs()
const shown = computed(() => runs.all.find(({ id }) => id === runs.shownId) ?? runs.all.at(-1))

function labelOf({ spec, label, provider, state }: Run) {
  const name = spec ? (specs.byPath.get(spec)?.number ?? nameOf(spec)) : ''
  return `${name} ${label} · ${provider} · ${STATES[state].words}`
}
</script>

<template>
  <section v-if="shown && runs.panelOpen" class="panel" aria-label="Terminals">
    <header>
      <div class="tabs" role="tablist" aria-label="Terminals">
        <button
          v-for="run in runs.all"
          :key="run.id"
          role="tab"
          :aria-selected="run === shown"
          @click="runs.showTerminal(run.id)"
        >
          <UiIcon
            :icon="STATES[run.state].icon"
            :tone="STATES[run.state].tone"
            :spin="STATES[run.state].spin"
          />
          {{ labelOf(run) }}
        </button>
      </div>
      <UiButton
        v-if="isLive(shown)"
        icon="debug-stop"
        label="Stop"
        @click="api.terminals.stop({ id: shown.id })"
      />
      <UiButton v-else icon="close" label="Close terminal" @click="api.terminals.close({ id: shown.id })" />
      <UiButton icon="chevron-down" label="Hide terminals" @click="runs.panelOpen = false" />
    </header>
    <TerminalView :id="shown.id" :key="shown.id" />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 34vh;
  border-top: var(--hairline);
  background: var(--side);
}
header {
  display: flex;
  align-items: center;
  padding: 6px 12px 4px 16px;
}
.tabs {
  display: flex;
  flex: 1;
  gap: 4px;
  overflow-x: auto;
}
[role='tab'] {
  display: flex;
  align-items: center;
  gap: 5px;
  height: 25px;
  padding: 0 10px;
  border-radius: var(--radius);
  white-space: nowrap;
}
[aria-selected='true'] {
  background: var(--selected);
  font-weight: 600;
}
</style>
