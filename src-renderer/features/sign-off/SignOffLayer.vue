<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import { useDocument } from '../document/context'
import { lineHolderOf, lineOf } from '../document/lines'
import LineSlot from '../document/LineSlot.vue'
import AnswerField from './AnswerField.vue'
import RequirementRow from './RequirementRow.vue'
import RowSlot from './RowSlot.vue'
import { useSignOff } from './store'

const { file } = defineProps<{ spec: Spec; file: string }>()

const ROWS_AT_ONCE = 60

const signOff = useSignOff()
const { article } = useDocument()
const rows = computed(() => signOff.requirements.filter((one) => one.file === file))
const questions = computed(() => signOff.questions.filter((one) => signOff.canEdit && one.file === file))
const answering = computed(() =>
  questions.value.find(({ id }) => signOff.editor?.kind === 'answer' && signOff.editor.id === id),
)

// A long spec gets its controls a batch at a time, so that it can be read at once.
const shown = ref(ROWS_AT_ONCE)
watchEffect((onCleanup) => {
  if (shown.value >= rows.value.length) return
  const idle = requestIdleCallback(() => (shown.value += ROWS_AT_ONCE), { timeout: 200 })
  onCleanup(() => cancelIdleCallback(idle))
})

function choose({ target }: Event) {
  const holder = lineHolderOf(target)
  const line = holder ? lineOf(holder) : 0
  if (!(target as Element).closest('.line-slot'))
    signOff.currentId = rows.value.findLast((one) => one.line <= line && line <= one.endLine)?.id
}

watchEffect((onCleanup) => {
  const element = article.value
  element?.addEventListener('click', choose)
  onCleanup(() => element?.removeEventListener('click', choose))
})
</script>

<template>
  <RequirementRow v-for="one in rows.slice(0, shown)" :key="one.id" :requirement="one" />
  <RowSlot
    v-for="{ id, line, text } in questions.filter(({ requirement }) => !requirement)"
    :key="id"
    :line="line"
  >
    <UiButton :label="`Answer ${text}`" @click="signOff.editor = { kind: 'answer', id }">Answer</UiButton>
  </RowSlot>
  <LineSlot v-if="answering" :line="answering.line">
    <AnswerField :key="answering.text" :question="answering" />
  </LineSlot>
</template>
