<script setup lang="ts">
import { computed } from 'vue'
import { nameOf } from '@core/paths'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useOpenSpec } from '../viewer/store'
import { FOLD_VIEW, useFolds } from './folds'

const { spec } = defineProps<{ spec: Spec }>()

const folds = useFolds()
const open = useOpenSpec()

/** Said early, while the spec can still be changed. */
const warning = computed(() => {
  if (spec.group !== 'active' || open.part === FOLD_VIEW) return undefined
  const capabilities = folds.report?.capabilities ?? []
  const refused = capabilities.find(
    ({ state, faults }) => state === 'refused' && faults[0]?.code !== 'living-specs-off',
  )
  const [overlap] = capabilities.flatMap(({ overlaps }) => overlaps)
  if (refused) return `Its delta for ${refused.name} cannot be folded: ${refused.faults[0]?.message}`
  return overlap && `${nameOf(overlap.spec)} also changes the requirement “${overlap.requirement}”.`
})
</script>

<template>
  <UiNotice v-if="warning">
    {{ warning }}
    <template #actions><UiButton @click="open.show(FOLD_VIEW)">See Deltas</UiButton></template>
  </UiNotice>
</template>
