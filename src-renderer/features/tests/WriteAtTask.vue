<script setup lang="ts">
import { computed } from 'vue'
import { isFrozen } from '@core/acceptance/shown'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiButton from '@renderer/ui/UiButton.vue'

/** Offers to have a story's tests written at a task that builds its behaviour early. */
const { spec, story, task } = defineProps<{ spec: string; story: string; task: string }>()

const { value, reload } = useLiveQuery(
  () => spec,
  () => api.tests.show({ spec, story }),
)
onEvent('tests.changed', () => void reload())

const found = computed(() => value.value?.stories[0])
const isSet = computed(() => found.value?.task === task)
const isOffered = computed(
  () => found.value && !isFrozen(found.value) && value.value?.tasks.some(({ id }) => id === task),
)
</script>

<template>
  <UiButton v-if="isSet || isOffered" @click="api.tests.writeAt({ spec, story, task: isSet ? null : task })">
    {{ isSet ? `Revoke ${story}'s Tests Here` : `Write ${story}'s Tests Here` }}
  </UiButton>
</template>
