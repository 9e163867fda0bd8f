<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { outcomeOf } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { stepLabel } from '@core/runs/run'
import { api } from '@renderer/app/api'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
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
const error = ref<string>()

const provider = computed(() => providers.agentFor(step, { asked: choice.value }).provider)

async function start() {
  const grants = [...ticked.value]
  const outcome = await outcomeOf(() => runs.start(spec, step, { ...choice.value, grants }))
  if (outcome.ok) runs.sheet = undefined
  else error.value = outcome.message
}

void outcomeOf(async () => (checks.value = await api.runs.checks({ spec })))
</script>

<template>
  <UiDialog :title="`Run ${stepLabel(step)}`" :width="540" @dismiss="runs.sheet = undefined">
    <form id="run" class="form" @submit.prevent="start">
      <AgentFields v-model="choice" :inherited="providers.agentFor(step)" />
      <GrantFields v-model="ticked" :provider="provider" :checks="checks" />
    </form>
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <template #actions>
      <UiButton @click="runs.sheet = undefined">Cancel</UiButton>
      <UiButton primary type="submit" form="run">Start</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.form {
  display: grid;
  gap: 16px;
}
</style>
