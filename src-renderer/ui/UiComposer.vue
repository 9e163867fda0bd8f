<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { messageOf } from '@core/refusal'
import UiButton from './UiButton.vue'
import UiNotice from './UiNotice.vue'

export interface ComposerAction {
  label: string
  run: () => Promise<unknown>
}

/** A few lines of text to save. When an action is refused, its reason shows and the words stay. */
const { actions, unfocused } = defineProps<{
  label: string
  placeholder?: string
  /** Enter runs the last. */
  actions: ComposerAction[]
  /** It does not take the focus as it appears. */
  unfocused?: boolean
}>()
defineEmits<{ cancel: []; escape: [] }>()
const text = defineModel<string>({ required: true })

const field = useTemplateRef('field')
const saving = ref(false)
const error = ref<string>()
const canSave = computed(() => !saving.value && text.value.trim() !== '')

// A tick later, when its slot is in the page or a dialog has closed.
const focus = () => nextTick(() => field.value?.focus())
onMounted(() => unfocused || focus())
defineExpose({ focus })

async function submit(action = actions.at(-1)) {
  if (!canSave.value) return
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
</script>

<template>
  <div class="composer">
    <slot name="above" />
    <textarea
      ref="field"
      v-model="text"
      :aria-label="label"
      :placeholder="placeholder"
      @keydown.enter.exact="onEnter"
      @keydown.esc.stop="$emit('escape')"
    />
    <slot name="below" />
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <div class="actions">
      <slot name="tools" />
      <UiButton plain class="cancel" @click="$emit('cancel')">Cancel</UiButton>
      <UiButton v-for="action in actions" :key="action.label" :disabled="!canSave" @click="submit(action)">{{
        action.label
      }}</UiButton>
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

.cancel {
  margin-left: auto;
}
</style>
