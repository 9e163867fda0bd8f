<script setup lang="ts">
import { shallowRef } from 'vue'
import { STAGES } from '@core/record/status'
import { outcomeOf, Refusal } from '@core/refusal'
import { EVERY_STEP } from '@core/runs/choice'
import { stepLabel } from '@core/runs/run'
import UiFormDialog from '@renderer/ui/UiFormDialog.vue'
import AgentFields from './AgentFields.vue'
import { useProviders } from './providers'

const providers = useProviders()
const draft = shallowRef(providers.choices)
const rows = [EVERY_STEP, ...STAGES].map((step) => ({
  step,
  label: step === EVERY_STEP ? 'Every step' : stepLabel(step),
}))

async function save() {
  const outcome = await outcomeOf(() => providers.save(draft.value))
  if (!outcome.ok)
    throw new Refusal(
      'bad-input',
      'A model is named with letters, digits and . _ - : / only, with no spaces.',
    )
  providers.choosing = false
}

void providers.refresh(true)
</script>

<template>
  <UiFormDialog
    title="Who does each step"
    action="Save"
    :submit="save"
    :width="640"
    @dismiss="providers.choosing = false"
  >
    <p class="quiet">For this folder, on this computer. A change applies from the next run on.</p>
    <div class="rows">
      <template v-for="{ step, label } in rows" :key="step">
        <span class="step" :class="{ every: step === EVERY_STEP }">{{ label }}</span>
        <AgentFields
          :model-value="draft[step] ?? {}"
          :subject="label"
          :inherited="providers.agentFor(EVERY_STEP, { among: step === EVERY_STEP ? {} : draft })"
          :unset="step === EVERY_STEP ? undefined : 'As for every step'"
          @update:model-value="draft = { ...draft, [step]: $event }"
        />
        <hr v-if="step === EVERY_STEP" />
      </template>
    </div>
  </UiFormDialog>
</template>

<style scoped>
.rows {
  display: grid;
  grid-template-columns: 84px 1fr;
  gap: 8px;
}
.step {
  line-height: 30px;
}
.every {
  font-weight: 600;
}
hr {
  grid-column: 1 / -1;
  width: 100%;
  margin: 2px 0;
  border: 0;
  border-top: var(--hairline);
}
</style>
