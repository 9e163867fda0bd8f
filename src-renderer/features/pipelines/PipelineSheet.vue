<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { outcomeOf } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import { EVERY_STEP, type Choice } from '@core/runs/choice'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'
import { ensureTrust } from '@renderer/app/trust'
import UiFormDialog from '@renderer/ui/UiFormDialog.vue'
import { useNewSpec } from '../create/store'
import AgentFields from '../runs/AgentFields.vue'
import GrantFields from '../runs/GrantFields.vue'
import { useProviders } from '../runs/providers'
import { usePipelines } from './store'

/** With no spec, it starts Auto on the one in the New Spec form. */
const { spec } = defineProps<{ spec?: string }>()

const form = useNewSpec()
const pipelines = usePipelines()
const providers = useProviders()
const session = useSession()
const steps = shallowRef<{ name: string; label: string }[]>([])
/** Empty for Auto, which a spec's sheet must not start merely because its steps are still loading. */
const target = ref(spec ? undefined : '')
const choice = shallowRef<Choice>(spec ? {} : { ...form.choice })
const grants = ref<Grant[]>([])
const checks = shallowRef<string[]>([])

const provider = computed(() => providers.agentFor(EVERY_STEP, { asked: choice.value }).provider)
const promise = computed(() => {
  if (target.value !== '')
    return 'It stops for open questions, and until you have signed off the requirements.'
  const review = session.workspace?.settings['review.required']
    ? 'It stops only for your sign-off'
    : 'It does not stop for review'
  return `${review}. Where the agent would ask, it takes the likeliest answer and lists it on the Overview. The spec is completed once every task is ticked and the checks pass.`
})

async function start() {
  const request = {
    ...(target.value ? { mode: 'through' as const, step: target.value } : { mode: 'auto' as const }),
    ...choice.value,
    grants: [...grants.value],
  }
  if (!spec) {
    pipelines.sheet = undefined
    return form.createAnd((path) => api.pipelines.start({ spec: path, ...request }))
  }
  if (!(await ensureTrust())) return
  await api.pipelines.start({ spec, ...request })
  pipelines.sheet = undefined
}

void outcomeOf(async () => {
  if (!spec) return (checks.value = await api.pipelines.grantedChecks({ project: form.project?.path ?? '' }))
  steps.value = await api.pipelines.stepsLeft({ spec })
  const names = steps.value.map(({ name }) => name)
  target.value = (names.includes('tasks') ? 'tasks' : names.at(-1)) ?? ''
  checks.value = await api.runs.checks({ spec })
})
void providers.refresh()
</script>

<template>
  <UiFormDialog
    :title="spec ? 'Run several steps' : 'Auto'"
    :action="target === '' ? 'Start Auto' : 'Start'"
    :disabled="target === undefined"
    :submit="start"
    @dismiss="pipelines.sheet = undefined"
  >
    <label v-if="spec">
      <span class="caption">Run through</span>
      <select v-model="target">
        <option v-for="{ name, label } in steps" :key="name" :value="name">{{ label }}</option>
        <option value="">Completed (Auto)</option>
      </select>
    </label>
    <p class="quiet">{{ promise }}</p>
    <AgentFields v-model="choice" :inherited="providers.agentFor(EVERY_STEP)" />
    <GrantFields v-model="grants" :provider="provider" :checks="checks" />
  </UiFormDialog>
</template>

<style scoped>
label {
  display: grid;
  gap: 6px;
}
</style>
