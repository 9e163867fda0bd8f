<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'

/** Finds out whether a document differs from an earlier version. Only then does the code that marks it load. */
const { subject, file, path } = defineProps<{ subject: string; file: string; path: string }>()

const ChangeMarks = defineAsyncComponent(() => import('./ChangeMarks.vue'))
const { value: earlier, reload } = useLiveQuery(
  () => path,
  () => api.revisions.earlierVersion({ spec: subject, file }),
)
onEvent('review.changed', () => void reload())
onEvent('run.changed', () => void reload())
</script>

<template>
  <ChangeMarks
    v-if="earlier"
    :subject="subject"
    :file="file"
    :before="earlier.before"
    :after="earlier.after"
    :is-revised="earlier.isRevised"
  />
</template>
