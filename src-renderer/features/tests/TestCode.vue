<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { AcceptanceTest, Note } from '@core/acceptance/stored'
import { linesOf } from '@core/documents/lines'
import { groupBy } from '@core/groups'
import { rowOf } from '@core/proof/code-comments'
import { api } from '@renderer/app/api'
import CommentComposer from '../comments/CommentComposer.vue'
import '../document/document.css'
import CodeLine from '../proof/CodeLine.vue'
import { useColouredLines } from './colours'
import RemarkRow from './RemarkRow.vue'
import { useTests } from './store'

const { spec, test, comments } = defineProps<{
  spec: string
  test: AcceptanceTest
  comments: Note[]
  isChangeable: boolean
}>()

const tests = useTests()
const key = tests.keyOf(test.path)
const host = useTemplateRef('host')
/** The one line that Tab stops at. */
const focused = ref(1)

const texts = computed(() => linesOf(test.content.trimEnd()))
const coloured = useColouredLines(test.path, () => texts.value.join('\n'))

const rows = computed(() =>
  texts.value.map((text, index) => ({ kind: 'same' as const, line: index + 1, text })),
)

/** 0 once its words are gone. */
const lineOf = ({ line = 0, quote = '' }: Pick<Note, 'line' | 'quote'>) =>
  rowOf({ line, quote, removed: false }, rows.value)?.line ?? 0

const placed = computed(() => groupBy(comments, lineOf))
const draft = computed(() => {
  const remark = tests.remarks.get(key)
  return remark?.kind === 'comment' ? remark : undefined
})
const draftLine = computed(() => draft.value && (lineOf(draft.value) || rows.value.length))

const begin = (line: number, quote: string) =>
  tests.remarks.set(key, { kind: 'comment', line, quote, text: tests.remarks.get(key)?.text ?? '' })

function close() {
  tests.remarks.delete(key)
  host.value?.querySelector<HTMLElement>('.number[tabindex="0"]')?.focus()
}

async function save() {
  if (!draft.value) return
  const { line, quote, text } = draft.value
  await api.tests.comment({ spec, test: test.path, line, quote, text })
  close()
}
</script>

<template>
  <div ref="host" class="code-lines">
    <template v-for="{ line, text } in rows" :key="line">
      <CodeLine
        :line="line"
        :label="`Comment on line ${line}`"
        :is-tab-stop="line === Math.min(focused, rows.length)"
        :disabled="!isChangeable"
        @comment="begin(line, text)"
        @focus="focused = line"
      >
        <span
          v-for="(piece, index) in coloured[line - 1] ?? [{ text, look: '' }]"
          :key="index"
          :class="piece.look"
          >{{ piece.text }}</span
        >
      </CodeLine>
      <RemarkRow
        v-for="note in placed.get(line)"
        :key="note.id"
        class="aside"
        :spec="spec"
        :note="note"
        :words="note.text"
      />
      <CommentComposer
        v-if="draft && draftLine === line"
        v-model="draft.text"
        class="aside"
        :save="save"
        @cancel="close"
      />
    </template>
    <RemarkRow
      v-for="note in placed.get(0)"
      :key="note.id"
      class="aside"
      :spec="spec"
      :note="note"
      :words="`On “${note.quote?.trim()}”, which is gone: ${note.text}`"
    />
  </div>
</template>

<style scoped>
.code-lines {
  padding: 6px 0;
}
.aside {
  margin: 4px 10px 4px 68px;
}
</style>
