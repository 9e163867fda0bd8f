<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { IMAGE_TYPES } from '@core/specs/request'
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from './store'

const form = useNewSpec()
const input = useTemplateRef('input')
const accepted = IMAGE_TYPES.map((type) => `image/${type}`).join()

async function take() {
  await form.attach(Array.from(input.value?.files ?? []))
  // So that the same file can be chosen again.
  if (input.value) input.value.value = ''
}
</script>

<template>
  <UiButton plain icon="file-media" title="You can also paste or drop them" @click="input?.click()"
    >Add images</UiButton
  >
  <input ref="input" type="file" hidden multiple :accept="accepted" @change="take" />
</template>
