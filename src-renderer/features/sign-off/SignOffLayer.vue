<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue'
import type { Spec } from '@core/specs/spec'
import { useGradually } from '@renderer/ui/gradually'
import UiButton from '@renderer/ui/UiButton.vue'
import { useDocument } from '../document/context'
import { lineHolderOf, lineOf } from '../document/lines'
import LineSlot from '../document/LineSlot.vue'
import AnswerField from './AnswerField.vue'
import RequirementRow from './RequirementRow.vue'
import RowSlot from './RowSlot.vue'
import { useSignOff } from './store'

const { file } = defineProps<{ spec: Spec; file: string }>()

const signOff = useSignOff()
const { article, isDrawn, reach } = useDocument()
const rows = computed(() => signOff.requirements.filter((one) => one.file === file))
const questions = computed(() => signOff.questions.filter((one) => signOff.canEdit && one.file === file))
const answering = computed(() =>
  questions.value.find(({ id }) => signOff.editor?.kind === 'answer' && signOff.editor.id === id),
)

const shown = useGradually(() => rows.value.filter(({ line }) => isDrawn(line)), {
  keyOf: ({ id }) => id,
  atOnce: 20,
})
// A row takes the focus once it is there.
watch(
  () => signOff.wantsFocus && signOff.current?.line,
  (line) => line && reach(line),
  { immediate: true },
)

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
  <RequirementRow v-for="one in shown" :key="one.id" :requirement="one" />
  <RowSlot
    v-for="{ id, line, text } in questions.filter((one) => !one.requirement && isDrawn(one.line))"
    :key="id"
    :line="line"
  >
    <UiButton :label="`Answer ${text}`" @click="signOff.editor = { kind: 'answer', id }">Answer</UiButton>
  </RowSlot>
  <LineSlot v-if="answering" :line="answering.line">
    <AnswerField :key="answering.text" :question="answering" />
  </LineSlot>
</template>
