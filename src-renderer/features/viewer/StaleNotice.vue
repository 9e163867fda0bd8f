<script setup lang="ts">
import { computed } from 'vue'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { dayLabel } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useOpenSpec } from './store'

/** Says when a document is older than one that it derives from. Give it the document's path as its key. */
const { spec, file } = defineProps<{ spec: Spec; file: string }>()

const open = useOpenSpec()
const { value: source } = useLiveQuery(
  () => spec.path,
  (folder) =>
    api.documents.newerSource({ spec: folder, file, steps: spec.steps.map((step) => ({ file: step.file })) }),
)
const matters = computed(() => !isClosed(spec.status) && spec.status !== 'implemented')
</script>

<template>
  <UiNotice v-if="source && matters" tone="accent">
    {{ source.file }} was changed after {{ file }} ({{ dayLabel(source.modifiedAt, Date.now()) }}), so this
    may be out of date.
    <template #actions
      ><UiButton @click="open.show(source.file)">Open {{ source.file }}</UiButton></template
    >
  </UiNotice>
</template>
