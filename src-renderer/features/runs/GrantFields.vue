<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Grant } from '@core/runs/access'
import { useSession } from '@renderer/app/session'
import UiOption from '@renderer/ui/UiOption.vue'

const { provider, checks, autopilot } = defineProps<{
  provider?: { name: string; kind: string }
  checks: string[]
  autopilot?: boolean
  unfocused?: boolean
}>()
const ticked = defineModel<Grant[]>({ required: true })

const session = useSession()
const asks = computed(() => autopilot || session.workspace?.settings.permissionMode === 'interactive')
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
      detail: autopilot
        ? 'Any command inside the sandbox, and any file in this project'
        : 'Any command and any file, as you, with no question',
      off: false,
    },
  ]
})

// What is no longer on show, or no longer means the same, is no longer given.
watch([takesGrants, () => autopilot], () => (ticked.value = []))
</script>

<template>
  <fieldset v-if="takesGrants">
    <legend class="caption">Allow for this run</legend>
    <UiOption v-for="{ grant, label, detail, off } in offers" :key="grant" :label="label" :detail="detail">
      <input
        v-model="ticked"
        type="checkbox"
        :value="grant"
        :disabled="off"
        :autofocus="!unfocused && grant === 'edit'"
    /></UiOption>
    <p class="quiet">
      {{ provider?.name }} may write this spec's folder and record its work.
      {{
        autopilot
          ? 'Whatever else you leave unticked is refused, and listed afterwards.'
          : 'For whatever else you leave unticked, it asks in its terminal.'
      }}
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
fieldset p {
  padding-top: 10px;
  border-top: var(--hairline);
}
</style>
