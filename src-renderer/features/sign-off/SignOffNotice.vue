<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue'
import type { Spec } from '@core/specs/spec'
import { isImplementing } from '@core/workflows/workflow'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useSignOff } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const signOff = useSignOff()
const { value: hold, reload } = useLiveQuery(
  () => (isImplementing(spec.steps, spec.next) ? spec.path : undefined),
  (folder) => api.review.hold({ spec: folder }),
)

// A commit or a setting changes the answer without touching the spec's folder.
onEvent('files.changed', (paths) => {
  if (paths?.some((path) => /^\.(?:git|specdesk|vscode)\b/.test(path))) void reload()
})
onMounted(() => window.addEventListener('focus', reload))
onUnmounted(() => window.removeEventListener('focus', reload))
</script>

<template>
  <UiNotice v-if="signOff.review?.problem" tone="bad">{{ signOff.review.problem }}</UiNotice>
  <UiNotice v-else-if="hold">{{ hold }}</UiNotice>
</template>
