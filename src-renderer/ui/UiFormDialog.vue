<script setup lang="ts">
import { ref, useId } from 'vue'
import { outcomeOf } from '@core/refusal'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'
import UiNotice from './UiNotice.vue'

/** A dialog that is one form. It waits for `submit`, and shows a refusal in place, so that nothing typed is lost. */
const { submit, width = 540 } = defineProps<{
  title: string
  width?: number
  /** The words on its primary button. */
  action: string
  disabled?: boolean
  submit: () => unknown
}>()
defineEmits<{ dismiss: [] }>()

const id = useId()
const isBusy = ref(false)
const error = ref<string>()

async function send() {
  if (isBusy.value) return
  isBusy.value = true
  const outcome = await outcomeOf(submit)
  error.value = outcome.ok ? undefined : outcome.message
  isBusy.value = false
}
</script>

<template>
  <UiDialog :title="title" :width="width" @dismiss="$emit('dismiss')">
    <form :id="id" :aria-busy="isBusy" @submit.prevent="send"><slot /></form>
    <template #refusal
      ><UiNotice v-if="error" tone="bad">{{ error }}</UiNotice></template
    >
    <template #actions>
      <UiButton @click="$emit('dismiss')">Cancel</UiButton>
      <UiButton primary type="submit" :form="id" :disabled="disabled">{{ action }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: 16px;
}
</style>
