<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from './store'

const emit = defineEmits<{ done: [] }>()

const form = useNewSpec()
const issue = ref('')
const input = useTemplateRef('input')
onMounted(() => input.value?.focus())

function close() {
  input.value?.closest('dialog')?.querySelector('textarea')?.focus()
  emit('done')
}

async function read() {
  await form.addIssue(issue.value)
  if (!form.error) close()
}
</script>

<template>
  <div class="issue" @keydown.esc.stop.prevent="close">
    <input
      ref="input"
      v-model="issue"
      aria-label="Issue number or address"
      placeholder="Its number or its address"
      @keydown.enter.exact.prevent="read"
    />
    <UiButton :disabled="issue.trim() === ''" @click="read">Read Issue</UiButton>
  </div>
</template>

<style scoped>
.issue {
  display: flex;
  align-items: center;
  gap: 8px;
}
input {
  padding-block: 4px;
}
</style>
