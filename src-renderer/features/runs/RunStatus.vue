<script setup lang="ts">
import { computed } from 'vue'
import { isLive } from '@core/runs/run'
import { useSession } from '@renderer/app/session'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useOpenSpec } from '../viewer/store'
import { useProviders } from './providers'
import { useRuns } from './store'

const runs = useRuns()
const providers = useProviders()
const session = useSession()
const open = useOpenSpec()

const summary = computed(() => {
  const live = runs.all.filter(isLive)
  const waiting = live.filter(({ state }) => state === 'needs-you').length
  const running = live.length - waiting
  return [running && `${running} running`, waiting && `${waiting} ${waiting === 1 ? 'needs' : 'need'} you`]
    .filter(Boolean)
    .join(' · ')
})

/** Who would do the open spec's next step. */
const agent = computed(() => providers.agentFor(open.spec?.next ?? undefined))

const words = computed(() => {
  const { provider, model, effort } = agent.value
  if (!provider) return 'Choose an agent'
  if (!provider.installed) return `${provider.name} · not installed`
  if (provider.kind !== 'cli')
    return `${provider.name} · ${provider.kind === 'plain' ? 'its own permissions' : 'hand-off'}`
  const asks = session.workspace?.settings.permissionMode === 'interactive' ? 'asks first' : 'never asks'
  return [provider.name, model, effort && `${effort} effort`, asks].filter(Boolean).join(' · ')
})
</script>

<template>
  <button
    v-if="runs.all.some(({ hasTerminal }) => hasTerminal)"
    :aria-expanded="runs.panelOpen"
    @click="runs.panelOpen = !runs.panelOpen"
  >
    <UiIcon icon="terminal" />{{ summary || 'Terminals' }}
  </button>
  <button
    v-if="providers.all.length > 0"
    title="Choose who does each step"
    @click="providers.choosing = true"
  >
    <UiIcon :icon="agent.provider?.mark ?? 'agent'" />{{ words }}
  </button>
</template>
