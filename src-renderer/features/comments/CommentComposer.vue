<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { messageOf } from '@core/refusal'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'

/** The field for a comment, an edit or a reply. When `save` fails, it says why and keeps the text. */
const {
  save,
  restored,
  noun = 'Comment',
} = defineProps<{ save: () => Promise<unknown>; noun?: string; words?: string; restored?: boolean }>()
defineEmits<{ cancel: [] }>()
const text = defineModel<string>({ required: true })

const field = useTemplateRef('field')
const saving = ref(false)
const error = ref<string>()

// A tick later, when its slot is in the page.
onMounted(() => nextTick(() => restored || field.value?.focus()))

async function submit() {
  if (saving.value || text.value.trim() === '') return
  saving.value = true
  await save().catch((failure: unknown) => (error.value = `Not saved. ${messageOf(failure)}`))
  saving.value = false
}

function onEnter(event: KeyboardEvent) {
  // Enter also confirms a word in an input method.
  if (event.isComposing) return
  event.preventDefault()
  return submit()
}
</script>

<template>
  <div class="composer">
    <q v-if="words" class="quiet truncated">{{ words }}</q>
    <textarea
      ref="field"
      v-model="text"
      :aria-label="noun"
      :placeholder="noun === 'Comment' ? 'What should change here?' : undefined"
      @keydown.enter.exact="onEnter"
      @keydown.esc="text.trim() === '' && $emit('cancel')"
    />
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <div class="actions">
      <span class="quiet">Enter saves. Shift+Enter adds a line.</span>
      <UiButton plain @click="$emit('cancel')">Cancel</UiButton>
      <UiButton :disabled="saving || text.trim() === ''" @click="submit">Save {{ noun }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.composer {
  display: grid;
  gap: 6px;
  padding: 8px;
  border-radius: 8px;
  background: var(--side);
}
textarea {
  min-height: 52px;
  field-sizing: content;
}
.actions {
  display: flex;
  align-items: center;
  gap: 6px;
}
.actions span {
  flex: 1;
  padding-left: 2px;
  font-size: var(--size-small);
}
</style>
