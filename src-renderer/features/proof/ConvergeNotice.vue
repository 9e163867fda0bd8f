<script setup lang="ts">
import { computed } from 'vue'
import { offersConverge } from '@core/proof/converge'
import type { Spec } from '@core/specs/spec'
import { dayLabel, plural } from '@core/words'
import { stepFor } from '@core/workflows/workflow'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useRuns } from '../runs/store'
import { useProof } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const proof = useProof()
const runs = useRuns()
const { value } = useLiveQuery(
  () => (offersConverge(spec) ? spec.path : undefined),
  async (path) => ({ path, found: await api.proof.convergence({ spec: path }) }),
)
const found = computed(() =>
  value.value?.path === spec.path && !proof.isBusy(spec) ? value.value.found : null,
)
</script>

<template>
  <UiNotice v-if="found?.open">
    Converge found {{ plural(found.gaps, 'gap') }}, now at the end of the task list.
    <template v-if="found.open < found.gaps">{{ found.open }} still open.</template>
    <template #actions>
      <UiButton @click="runs.start(spec.path, stepFor(spec.steps, 'implement')?.name ?? 'implement')"
        >Implement the Gaps</UiButton
      >
    </template>
  </UiNotice>
  <UiNotice v-else-if="found?.converged" tone="good">
    Converged: the agent found no gap between the documents and the code ({{
      dayLabel(found.at, Date.now())
    }}).
  </UiNotice>
  <UiNotice v-else-if="found?.gaps === 0" tone="quiet">Converge found no gap beyond the open tasks.</UiNotice>
</template>
