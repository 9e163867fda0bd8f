<script setup lang="ts">
import { computed, toRaw, watch } from 'vue'
import { isMarkdown, joinPath } from '@core/paths'
import { messageOf } from '@core/refusal'
import { quoteOf } from '@core/review/anchors'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useDocument } from '../document/context'
import LineSlot from '../document/LineSlot.vue'
import CommentComposer from './CommentComposer.vue'
import CommentGutter from './CommentGutter.vue'
import CommentLine from './CommentLine.vue'
import { useDrafts } from './store'

/** Put it inside a DocumentView. `subject` is a spec's path, or that of a lone document, whose name is then `file`. */
const { subject, file } = defineProps<{ subject: string; file: string; readOnly?: boolean }>()

const path = isMarkdown(subject) ? subject : joinPath(subject, file)
const drafts = useDrafts().byPath
const draft = computed(() => drafts.get(path))
const { value: all, reload } = useLiveQuery(
  () => path.slice(0, -file.length - 1),
  () => api.comments.list({ spec: subject }),
)
const comments = computed(() => all.value?.filter((comment) => comment.file === file) ?? [])

async function begin(line: number) {
  drafts.set(path, { anchor: await api.comments.pin({ path, line }), line, text: draft.value?.text ?? '' })
}

async function followWords() {
  const moving = draft.value
  if (moving) moving.line = await api.comments.locate({ path, anchor: toRaw(moving.anchor) })
}
watch(useDocument().document, followWords, { immediate: true })

async function save() {
  const saving = draft.value
  if (!saving) return
  try {
    await followWords()
    if (saving.line === null)
      throw new Error('Its line is gone. Choose another line, and your words move there.')
    await api.comments.add({ spec: subject, file, line: saving.line, text: saving.text })
    await reload()
    drafts.delete(path)
  } catch (error) {
    saving.error = `Not saved. ${messageOf(error)}`
  }
}
</script>

<template>
  <CommentGutter v-if="!readOnly" @comment="begin" />
  <LineSlot v-for="comment in comments" :key="comment.id" :line="comment.line">
    <CommentLine :comment="comment" />
  </LineSlot>
  <LineSlot v-if="draft" :line="draft.line">
    <CommentComposer
      :key="quoteOf(draft.anchor)"
      v-model="draft.text"
      :error="draft.error"
      :save="save"
      @cancel="drafts.delete(path)"
    />
  </LineSlot>
</template>
