<script setup lang="ts">
import { nameOf } from '@core/paths'
import type { SteeringFile } from '@core/steering/tree'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import DocumentView from '../document/DocumentView.vue'
import SettingsOutline from './SettingsOutline.vue'
import { useSteering } from './store'

/** A file's text is asked for only once it is known to be no settings file. Give it the file as its key. */
const { file } = defineProps<{ file: SteeringFile }>()

const steering = useSteering()
const header = { title: nameOf(file.path) }
const { value: summary, error } = useLiveQuery(
  () => file.path,
  () => api.steering.summary(file),
)
</script>

<template>
  <UiEmpty v-if="error" icon="warning" title="This file cannot be shown">{{ error }}</UiEmpty>
  <SettingsOutline v-else-if="summary" :summary="summary" @edit="steering.openInEditor(file)" />
  <DocumentView v-else-if="summary === null" :path="file.path" :scope="file.scope" :header="header" />
</template>
