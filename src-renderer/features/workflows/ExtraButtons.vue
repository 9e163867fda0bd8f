<script setup lang="ts">
import { computed } from 'vue'
import { railFilesOf } from '@core/specs/documents'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { useOpenSpec } from '../viewer/store'
import { useSpecWorkflow } from './store'

const BUTTON_LIMIT = 2

const { spec } = defineProps<{ spec: Spec }>()

const open = useOpenSpec()
const workflow = useSpecWorkflow()

/** The step being read, or away from the documents the one that the spec is at. */
const step = computed(
  () =>
    spec.steps.find((one) => [one.name, one.expectedFile, ...railFilesOf([one])].includes(open.part ?? '')) ??
    spec.steps.findLast(({ done }) => done),
)
const offered = computed(() =>
  workflow.commands.filter(({ on }) => on && ['all', step.value?.name, step.value?.standsFor].includes(on)),
)
const others = computed(() =>
  offered.value
    .slice(BUTTON_LIMIT)
    .map((one) => ({ label: one.label, hint: one.tooltip, run: () => workflow.run(one) })),
)
</script>

<template>
  <UiButton
    v-for="command in offered.slice(0, BUTTON_LIMIT)"
    :key="command.label"
    :title="command.tooltip ?? command.text"
    @click="workflow.run(command)"
  >
    {{ command.label }}
  </UiButton>
  <UiMenu v-if="others.length > 0" :items="others" align="end">
    <UiButton icon="ellipsis" label="More Commands" />
  </UiMenu>
</template>
