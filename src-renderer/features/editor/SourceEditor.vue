<script setup lang="ts">
import type { EditorView } from '@codemirror/view'
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { nameOf } from '@core/paths'
import { useQuestions } from '@renderer/app/questions'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import type { Scope } from '../document/scope'
import { createEditor } from './code-mirror'
import { useEditSession } from './edit-session'
import { useEditor } from './store'

const { path, line, scope } = defineProps<{ path: string; line: number; scope?: Scope }>()
const emit = defineEmits<{ close: [] }>()

const { text, error, isChanged, isInConflict, wasRestored, merged, start, rebase, save, discard } =
  useEditSession(path, scope)
const host = useTemplateRef('host')
const name = nameOf(path)
let view: EditorView | undefined
let typed: string | undefined

watch(text, (next) => {
  if (next === undefined || !host.value) return
  view ??= createEditor({
    parent: host.value,
    text: next,
    line,
    label: `Source of ${name}`,
    onChange: (now) => (text.value = typed = now),
  })
  if (next === typed) return
  const { doc, selection } = view.state
  if (doc.toString() !== next)
    view.dispatch({
      changes: { from: 0, to: doc.length, insert: next },
      selection: { anchor: Math.min(selection.main.head, next.length) },
    })
})

async function saveAndClose() {
  if (await save()) emit('close')
}

async function cancel() {
  const question = {
    title: 'Discard your changes?',
    message: `What you typed in ${name} is not saved.`,
    action: 'Discard',
  }
  if (isChanged.value && !(await useQuestions().confirm(question))) return
  await discard()
  emit('close')
}

function onEscape(event: KeyboardEvent) {
  if (event.defaultPrevented) return
  // Otherwise the same key press would also dismiss the question.
  event.preventDefault()
  return cancel()
}

const editor = useEditor()
const handle = { save, cancel }
editor.open = handle
onMounted(start)
onUnmounted(() => {
  view?.destroy()
  if (editor.open === handle) editor.open = undefined
})
</script>

<template>
  <section class="source-editor" :aria-label="`Editing ${name}`" @keydown.esc="onEscape">
    <div class="bar">
      <span class="truncated"
        ><b>{{ name }}</b>
        <span class="quiet">{{ isChanged ? 'Not saved yet' : 'No unsaved changes' }}</span></span
      >
      <UiButton @click="cancel">{{ isChanged ? 'Cancel' : 'Close' }}</UiButton>
      <UiButton primary :disabled="isInConflict || !isChanged" @click="saveAndClose">Save</UiButton>
    </div>
    <UiNotice v-if="error" tone="bad" class="notice">{{ error }}</UiNotice>
    <UiNotice v-else-if="isInConflict" class="notice">
      {{ name }} changed on disk while you were editing it.
      <template #actions>
        <UiButton v-if="merged !== false" @click="rebase(merged)">Keep Both</UiButton>
        <UiButton @click="rebase(text)">Keep Mine</UiButton>
        <UiButton @click="rebase()">Use the File</UiButton>
      </template>
    </UiNotice>
    <UiNotice v-else-if="wasRestored" tone="accent" class="notice">Your unsaved text was restored.</UiNotice>
    <div ref="host" class="host" />
  </section>
</template>

<style scoped>
.source-editor {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.bar {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 20px;
  border-bottom: var(--hairline);
}
.bar > span {
  flex: 1;
}
b {
  margin-right: 8px;
  font-weight: 600;
}
.notice {
  margin: 8px 20px 0;
}
.host {
  flex: 1;
  min-height: 0;
}
</style>
