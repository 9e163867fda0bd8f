<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Stage } from '@core/record/status'
import { outcomeOf } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { stepLabel } from '@core/runs/run'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import AgentFields from './AgentFields.vue'
import { useProviders } from './providers'
import { useRuns } from './store'

const { spec, step } = defineProps<{ spec: string; step: Stage }>()

const runs = useRuns()
const providers = useProviders()
const session = useSession()
const choice = shallowRef<Choice>({})
const ticked = ref<Grant[]>([])
const checks = shallowRef<string[]>([])
const error = ref<string>()

const provider = computed(() => providers.agentFor(step, { asked: choice.value }).provider)
const asks = computed(() => session.workspace?.settings.permissionMode === 'interactive')
const takesGrants = computed(() => asks.value && provider.value?.kind === 'cli')
const offers = computed((): { grant: Grant; label: string; detail: string; off: boolean }[] => {
  const all = ticked.value.includes('all')
  return [
    { grant: 'edit', label: 'Edit files', detail: 'Any file in this project', off: all },
    {
      grant: 'checks',
      label: "Run the project's checks",
      detail: checks.value.join(', ') || 'No test or lint command was found',
      off: all || checks.value.length === 0,
    },
    {
      grant: 'all',
      label: 'Everything',
      detail: 'Any command and any file, as you, with no question',
      off: false,
    },
  ]
})

async function start() {
  const grants = takesGrants.value ? [...ticked.value] : []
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
      <fieldset v-if="takesGrants">
        <legend class="caption">Allow for this run</legend>
        <label v-for="{ grant, label, detail, off } in offers" :key="grant" :class="{ off }">
          <input
            v-model="ticked"
            type="checkbox"
            :value="grant"
            :disabled="off"
            :autofocus="grant === 'edit'"
          />
          <span>{{ label }}</span>
          <span class="detail quiet">{{ detail }}</span>
        </label>
        <p class="quiet">
          {{ provider?.name }} may write this spec's folder and record its work. For whatever else you leave
          unticked, it asks in its terminal.
        </p>
      </fieldset>
      <p v-else-if="provider" class="quiet">
        {{
          provider.kind === 'cli'
            ? `Your settings let ${provider.name} work without asking.`
            : `${provider.name} keeps its own permissions.`
        }}
      </p>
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
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 6px;
}
label {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 10px;
  padding: 8px 0;
  border-top: var(--hairline);
  font-weight: 550;
}
label.off {
  color: var(--quiet);
}
input {
  margin: 2px 0;
  accent-color: var(--accent);
}
.detail {
  grid-column: 2;
  font-size: var(--size-small);
  font-weight: 400;
}
fieldset p {
  padding-top: 10px;
  border-top: var(--hairline);
}
</style>
