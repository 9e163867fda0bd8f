<script setup lang="ts">
import { computed } from 'vue'
import { hintsFor } from '@core/addons/catalogue'
import { useDismissals } from '@renderer/app/dismissals'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { showSpecKit, useSetup } from './setup'

const dismissals = useDismissals()
const { value: setup } = useSetup()
const hint = computed(
  () => setup.value && hintsFor(setup.value).find(({ id }) => !dismissals.has(`hint ${id}`)),
)
</script>

<template>
  <UiNotice v-if="hint" tone="accent">
    {{ hint.text }}
    <template #actions>
      <UiButton @click="showSpecKit">Set Up…</UiButton>
      <UiButton icon="close" label="Dismiss this hint" @click="dismissals.add(`hint ${hint.id}`)" />
    </template>
  </UiNotice>
</template>
