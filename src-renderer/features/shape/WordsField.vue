<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { checkWriting, type WritingFinding } from '@core/checks/writing'
import { messageOf } from '@core/refusal'
import type { ShapeField } from '@core/shape/proposal'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import WritingAdvice from '../checks/WritingAdvice.vue'
import ShapeButton from './ShapeButton.vue'

export interface FieldAction {
  label: string
  run: () => Promise<unknown>
}

/** A field for words that instruct an agent, with the writing check as you type, and Shape when it has a `field`. */
const { actions, check = checkWriting } = defineProps<{
  label: string
  placeholder?: string
  /** Enter runs the last. When one is refused, its reason shows and the words stay. */
  actions: FieldAction[]
  field?: ShapeField
  spec?: string
  question?: string
  check?: (text: string) => WritingFinding[]
}>()
defineEmits<{ cancel: [] }>()
const text = defineModel<string>({ required: true })

const input = useTemplateRef('input')
const saving = ref(false)
const error = ref<string>()
const isEmpty = computed(() => text.value.trim() === '')

// A tick later, when its slot is in the page or a dialog has closed.
const focus = () => nextTick(() => input.value?.focus())
onMounted(focus)

async function submit(action = actions.at(-1)) {
  if (saving.value || isEmpty.value) return
  saving.value = true
  error.value = undefined
  await action?.run().catch((refusal) => (error.value = `Not saved. ${messageOf(refusal)}`))
  saving.value = false
}

function onEnter(event: KeyboardEvent) {
  // Enter also confirms a word in an input method.
  if (event.isComposing) return
  event.preventDefault()
  return submit()
}

function useShaped(words: string) {
  text.value = words
  return focus()
}
</script>

<template>
  <div class="words-field">
    <textarea
      ref="input"
      v-model="text"
      :aria-label="label"
      :placeholder="placeholder"
      @keydown.enter.exact="onEnter"
      @keydown.esc.stop="$emit('cancel')"
    />
    <WritingAdvice v-if="!isEmpty" :findings="check(text)" />
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <div class="actions">
      <ShapeButton
        v-if="field"
        :text="text"
        :field="field"
        :spec="spec"
        :question="question"
        @use="useShaped"
      />
      <UiButton plain class="cancel" @click="$emit('cancel')">Cancel</UiButton>
      <UiButton
        v-for="action in actions"
        :key="action.label"
        :disabled="saving || isEmpty"
        @click="submit(action)"
        >{{ action.label }}</UiButton
      >
    </div>
  </div>
</template>

<style scoped>
.words-field {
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
  gap: 6px;
}
.cancel {
  margin-left: auto;
}
</style>
