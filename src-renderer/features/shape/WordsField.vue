<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { checkWriting, type WritingFinding } from '@core/checks/writing'
import type { ShapeField } from '@core/shape/proposal'
import UiComposer, { type ComposerAction } from '@renderer/ui/UiComposer.vue'
import WritingAdvice from '../checks/WritingAdvice.vue'
import ShapeButton from './ShapeButton.vue'

/** A field for words that instruct an agent, with the writing check as you type, and Shape when it has a `field`. */
const { check = checkWriting } = defineProps<{
  label: string
  placeholder?: string
  actions: ComposerAction[]
  field?: ShapeField
  spec?: string
  question?: string
  check?: (text: string) => WritingFinding[]
}>()
defineEmits<{ cancel: [] }>()
const text = defineModel<string>({ required: true })

const composer = useTemplateRef<{ focus: () => void }>('composer')

function useShaped(words: string) {
  text.value = words
  composer.value?.focus()
}
</script>

<template>
  <UiComposer
    ref="composer"
    v-model="text"
    :label="label"
    :placeholder="placeholder"
    :actions="actions"
    @cancel="$emit('cancel')"
    @escape="$emit('cancel')"
  >
    <template #below><WritingAdvice v-if="text.trim() !== ''" :findings="check(text)" /></template>
    <template #tools>
      <ShapeButton
        v-if="field"
        :text="text"
        :field="field"
        :spec="spec"
        :question="question"
        @use="useShaped"
      />
    </template>
  </UiComposer>
</template>
