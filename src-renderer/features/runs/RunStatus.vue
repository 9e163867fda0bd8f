<script setup lang="ts">
import { computed } from 'vue'
import { isLive } from '@core/runs/run'
import { useSession } from '@renderer/app/session'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useRuns } from './store'

const runs = useRuns()
const session = useSession()

const summary = computed(() => {
  const waiting = runs.all.filter(({ state }) => state === 'needs-you').length
  const running = runs.all.filter(isLive).length - waiting
  return [running && `${running} running`, waiting && `${waiting} ${waiting === 1 ? 'needs' : 'need'} you`]
    .filter(Boolean)
    .join(' · ')
})
const permissions = computed(() =>
  session.workspace?.settings.permissionMode === 'interactive' ? 'asks first' : 'never asks',
)
</script>

<template>
  <button
    v-if="runs.all.length > 0"
    :aria-expanded="runs.panelOpen"
    @click="runs.panelOpen = !runs.panelOpen"
  >
    <UiIcon icon="terminal" />{{ summary || 'Terminals' }}
  </button>
  <span>Claude Code · {{ permissions }}</span>
</template>
