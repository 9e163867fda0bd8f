<script setup lang="ts">
import { computed, watch } from 'vue'
import { isMarkdown } from '@core/paths'
import type { Spec } from '@core/specs/spec'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useDismissals } from '@renderer/app/dismissals'
import { useLiveQuery } from '@renderer/app/live-query'
import { useSession } from '@renderer/app/session'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useCurrent } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const current = useCurrent()
const session = useSession()
const dismissals = useDismissals()
const offer = computed(() => `commit ${spec.path}`)
const isDue = computed(
  () => spec.status === 'ready-to-implement' && session.workspace?.trusted && !dismissals.has(offer.value),
)
// Outside a repository the query fails, and nothing is offered.
const { value: commit, reload } = useLiveQuery(
  () => (isDue.value ? spec.path : undefined),
  (path) => api.current.planning({ spec: path }),
)
watch(() => current.commits, reload)
</script>

<template>
  <UiNotice v-if="isDue && commit?.files.some(isMarkdown)" tone="accent">
    Planning is done, with {{ plural(commit.files.length, 'file') }} not yet committed.
    <template #actions>
      <UiButton icon="git-commit" @click="current.commitPlanning(spec.path)">Commit…</UiButton>
      <UiButton icon="close" label="Do not offer this commit" @click="dismissals.add(offer)" />
    </template>
  </UiNotice>
</template>
