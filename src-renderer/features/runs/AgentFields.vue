<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Choice } from '@core/runs/choice'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useProviders } from './providers'

/** A provider, a model and an effort in one row. `inherited` is what applies where a field is left empty. */
const { inherited, subject = '' } = defineProps<{
  inherited: ReturnType<ReturnType<typeof useProviders>['agentFor']>
  /** What the choice is for, where a screen has several rows. */
  subject?: string
  /** The words for leaving the provider empty. Without them, one must be chosen. */
  unset?: string
}>()
const choice = defineModel<Choice>({ required: true })

const providers = useProviders()
const modelsId = useId()
const provider = computed(
  () => providers.all.find(({ id }) => id === choice.value.provider) ?? inherited.provider,
)
const defaults = computed(() => (provider.value === inherited.provider ? inherited : undefined))
const groups = computed(() =>
  [
    { label: 'Installed', members: providers.all.filter((one) => one.installed && one.kind !== 'hand-off') },
    {
      label: 'Hand off to an editor',
      members: providers.all.filter((one) => one.installed && one.kind === 'hand-off'),
    },
    { label: 'Not installed', members: providers.all.filter((one) => !one.installed) },
  ].filter(({ members }) => members.length > 0),
)

const typed = ({ target }: Event) => (target as HTMLInputElement).value.trim() || undefined
</script>

<template>
  <div class="fields">
    <span class="provider">
      <UiIcon :icon="provider?.mark ?? 'agent'" tone="quiet" />
      <select
        :aria-label="`${subject} provider`.trim()"
        :value="choice.provider ?? (unset ? '' : provider?.id)"
        @change="choice = { provider: typed($event) }"
      >
        <option v-if="unset" value="">{{ unset }}</option>
        <optgroup v-for="{ label, members } in groups" :key="label" :label="label">
          <option v-for="{ id, name } in members" :key="id" :value="id">{{ name }}</option>
        </optgroup>
      </select>
    </span>
    <input
      :aria-label="`${subject} model`.trim()"
      :value="choice.model"
      :placeholder="defaults?.model ?? 'Its default model'"
      :disabled="provider?.kind !== 'cli'"
      :list="modelsId"
      spellcheck="false"
      @input="choice = { ...choice, provider: provider?.id, model: typed($event) }"
    />
    <datalist :id="modelsId">
      <option v-for="model in provider?.models" :key="model" :value="model" />
    </datalist>
    <select
      :aria-label="`${subject} effort`.trim()"
      :value="choice.effort ?? ''"
      :disabled="!provider?.efforts.length"
      @change="choice = { ...choice, provider: provider?.id, effort: typed($event) }"
    >
      <option value="">{{ defaults?.effort ? `${defaults.effort} effort` : 'Default effort' }}</option>
      <option v-for="effort in provider?.efforts" :key="effort" :value="effort">{{ effort }} effort</option>
    </select>
    <p v-if="provider && !provider.installed && (choice.provider || !unset)" class="missing quiet">
      {{ provider.name }} is not on your PATH.
      <template v-if="provider.installCommand">
        Install it with <code>{{ provider.installCommand }}</code>
      </template>
    </p>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: 5fr 4fr 4fr;
  gap: 4px 8px;
}
select,
input {
  min-width: 0;
  height: 30px;
  padding-block: 0;
}
:disabled {
  opacity: 0.5;
}
.provider {
  position: relative;
}
.provider > i {
  position: absolute;
  top: 8px;
  left: 10px;
  pointer-events: none;
}
.provider > select {
  padding-left: 27px;
}
.missing code {
  display: block;
  user-select: all;
}
.missing {
  grid-column: 1 / -1;
  font-size: var(--size-small);
}
</style>
