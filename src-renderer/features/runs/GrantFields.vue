<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Grant } from '@core/runs/access'
import { useSession } from '@renderer/app/session'

const { provider, checks } = defineProps<{ provider?: { name: string; kind: string }; checks: string[] }>()
const ticked = defineModel<Grant[]>({ required: true })

const session = useSession()
const asks = computed(() => session.workspace?.settings.permissionMode === 'interactive')
const takesGrants = computed(() => asks.value && provider?.kind === 'cli')
const offers = computed((): { grant: Grant; label: string; detail: string; off: boolean }[] => {
  const all = ticked.value.includes('all')
  return [
    { grant: 'edit', label: 'Edit files', detail: 'Any file in this project', off: all },
    {
      grant: 'checks',
      label: "Run the project's checks",
      detail: checks.join(', ') || 'No test or lint command was found',
      off: all || checks.length === 0,
    },
    {
      grant: 'all',
      label: 'Everything',
      detail: 'Any command and any file, as you, with no question',
      off: false,
    },
  ]
})

// What is no longer on show is no longer given.
watch(takesGrants, () => (ticked.value = []))
</script>

<template>
  <fieldset v-if="takesGrants">
    <legend class="caption">Allow for this run</legend>
    <label v-for="{ grant, label, detail, off } in offers" :key="grant" :class="{ off }">
      <input v-model="ticked" type="checkbox" :value="grant" :disabled="off" :autofocus="grant === 'edit'" />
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
</template>

<style scoped>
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
