<script setup lang="ts">
import { computed, ref } from 'vue'
import { isLive } from '@core/runs/run'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useAdoption } from './adoption'
import LivingDocument from './LivingDocument.vue'
import LivingFrame from './LivingFrame.vue'

const adoption = useAdoption()
const chosen = ref<string>()
const entry = computed(
  () => adoption.entries.find(({ spec }) => spec === chosen.value) ?? adoption.entries[0],
)
const tabs = computed(() => adoption.entries.map(({ spec, name }) => ({ id: spec, label: name })))
const drafting = computed(() => !!adoption.run && isLive(adoption.run))
const { value: draft } = useLiveQuery(
  () => entry.value?.spec,
  (path) => api.documents.read({ path }),
)
</script>

<template>
  <LivingFrame
    v-if="entry"
    title="Adopt living specs"
    :tabs="tabs"
    :tab="entry.spec"
    @update:tab="chosen = $event"
  >
    <template #title>
      <UiButton class="back" @click="adoption.entries = []">Back to Areas</UiButton>
      <UiButton primary :disabled="!draft" @click="adoption.register([entry])"
        >Register {{ entry.name }}</UiButton
      >
    </template>
    <template #facts>
      <span v-if="drafting" class="quiet">Step 2 of 3. {{ adoption.run?.provider }} is drafting.</span>
      <span v-else class="quiet"
        >Step 3 of 3. Read each draft. Registering it marks it as reviewed, and ties it to
        {{ entry.match.join(', ') }}.</span
      >
    </template>
    <template #notices>
      <UiNotice v-if="adoption.run?.reason">{{ adoption.run.reason }}</UiNotice>
    </template>
    <LivingDocument v-if="draft" :key="entry.spec" :path="entry.spec" />
    <UiEmpty v-else icon="edit" title="No draft yet"
      >{{ entry.spec }} shows here as soon as it is written.</UiEmpty
    >
  </LivingFrame>
</template>

<style scoped>
.back {
  margin-left: auto;
}
</style>
