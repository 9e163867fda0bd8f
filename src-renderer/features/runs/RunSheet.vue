<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { outcomeOf } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { stepLabel } from '@core/runs/run'
import { api } from '@renderer/app/api'
import UiFormDialog from '@renderer/ui/UiFormDialog.vue'
import AgentFields from './AgentFields.vue'
import GrantFields from './GrantFields.vue'
import { useProviders } from './providers'
import { useRuns } from './store'

const { spec, step } = defineProps<{ spec: string; step: string }>()

const runs = useRuns()
const providers = useProviders()
const choice = shallowRef<Choice>({})
const ticked = ref<Grant[]>([])
const checks = shallowRef<string[]>([])

const provider = computed(() => providers.agentFor(step, { asked: choice.value }).provider)

async function start() {
  await runs.start(spec, step, { ...choice.value, grants: [...ticked.value] })
  runs.sheet = undefined
}

void outcomeOf(async () => (checks.value = await api.runs.checks({ spec })))
</script>

<template>
  <UiFormDialog
    :title="`Run ${stepLabel(step)}`"
    action="Start"
    :submit="start"
    @dismiss="runs.sheet = undefined"
  >
    <AgentFields v-model="choice" :inherited="providers.agentFor(step)" />
    <GrantFields v-model="ticked" :provider="provider" :checks="checks" />
  </UiFormDialog>
</template>
