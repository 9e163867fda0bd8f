<script setup lang="ts">
import type { EditorView } from '@codemirror/view'
import { onMounted, onUnmounted, ref, useTemplateRef } from 'vue'
import type { AcceptanceTest } from '@core/acceptance/stored'
import { messageOf } from '@core/refusal'
import { api } from '@renderer/app/api'
import { useQuestions } from '@renderer/app/questions'
import { ensureTrust } from '@renderer/app/trust'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { createEditor } from '../editor/code-mirror'
import { editorColours } from './editor-colours'
import { useTests } from './store'

const { spec, test } = defineProps<{ spec: string; test: AcceptanceTest }>()
const emit = defineEmits<{ close: [] }>()

const { edits, keyOf } = useTests()
const key = keyOf(test.path)
const host = useTemplateRef('host')
const saving = ref(false)
const error = ref<string>()
let view: EditorView | undefined

const typed = () => edits.get(key) ?? test.content

onMounted(() => {
  if (!host.value) return
  const onChange = (text: string) => edits.set(key, text)
  view = createEditor({
    parent: host.value,
    text: typed(),
    label: `Source of ${test.path}`,
    codeColours: editorColours(test.path),
    onChange,
  })
})
onUnmounted(() => view?.destroy())

async function save() {
  if (saving.value || !(await ensureTrust())) return
  const content = typed()
  saving.value = true
  error.value = undefined
  try {
    await api.tests.edit({ spec, test: test.path, content })
    // What was typed during the check is not saved yet.
    if (typed() === content) emit('close')
  } catch (failure) {
    error.value = `Not saved. ${messageOf(failure)}`
  }
  saving.value = false
}

async function cancel(event?: Event) {
  if (event?.defaultPrevented) return
  event?.preventDefault()
  const question = {
    title: 'Discard your changes?',
    message: `What you typed in ${test.path} is not saved.`,
    action: 'Discard',
  }
  if (typed() === test.content || (await useQuestions().confirm(question))) emit('close')
}
</script>

<template>
  <div @keydown.esc="cancel" @keydown.ctrl.s.prevent.stop="save" @keydown.meta.s.prevent.stop="save">
    <div ref="host" class="host" />
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <div class="actions">
      <span class="quiet">Saving runs the red check again.</span>
      <UiButton plain @click="cancel">Cancel</UiButton>
      <UiButton :disabled="saving" @click="save">Save and Check</UiButton>
    </div>
  </div>
</template>

<style scoped>
.host :deep(.cm-editor .cm-content) {
  padding-bottom: 10px;
}
.actions {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 6px 8px 6px 12px;
  border-top: var(--hairline);
}
.actions span {
  flex: 1;
}
</style>
