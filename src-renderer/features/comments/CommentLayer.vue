<script setup lang="ts">
import { computed, onScopeDispose, watchPostEffect } from 'vue'
import { groupBy } from '@core/groups'
import { isMarkdown, joinPath } from '@core/paths'
import type { Comment } from '@core/review/comments'
import { api } from '@renderer/app/api'
import { useGradually } from '@renderer/ui/gradually'
import { useDocument } from '../document/context'
import { holderAt } from '../document/lines'
import LineSlot from '../document/LineSlot.vue'
import ChangeLayer from '../revisions/ChangeLayer.vue'
import CommentComposer from './CommentComposer.vue'
import CommentGutter from './CommentGutter.vue'
import CommentLine from './CommentLine.vue'
import { useDraft } from './draft'
import { rangeOfWords } from './passages'
import { useReview } from './store'

/**
 * A document's comments and changes. Put it inside a DocumentView. `subject` is a spec's path, or that of a
 * lone document, whose name is then `file`.
 */
const { subject, file } = defineProps<{ subject: string; file: string; readOnly?: boolean }>()

const path = isMarkdown(subject) ? subject : joinPath(subject, file)
const { article, document: rendered, isDrawn } = useDocument()
const review = useReview(() => subject)
const { draft, begin, followWords } = useDraft(path)

/** A comment that was sent stays beside whatever replaced its words. */
const lineOf = ({ id, line }: Comment) => line ?? review.sent.find((ask) => ask.id === id)?.line ?? null

const fromTheTop = computed(() =>
  review.comments.filter((one) => one.file === file).sort((a, b) => (lineOf(a) ?? 0) - (lineOf(b) ?? 0)),
)
const shown = useGradually(() => fromTheTop.value.filter((one) => isDrawn(lineOf(one) ?? 1)), {
  keyOf: ({ id }) => id,
  atOnce: 20,
})
/** Those on one line share a slot, in order. */
const commentsByLine = computed(() => groupBy(shown.value, lineOf))

watchPostEffect(() => {
  const element = rendered.value && article.value
  const pending = shown.value.filter(({ status }) => status === 'pending')
  const ranges = [...pending, { line: draft.value?.line, words: draft.value?.anchor.words }].flatMap(
    ({ line, words }) => {
      const holder = element && line && words && holderAt(element, line)
      return (holder && rangeOfWords(holder, words)) || []
    },
  )
  CSS.highlights.set('commented', new Highlight(...ranges))
})
onScopeDispose(() => CSS.highlights.delete('commented'))

async function save() {
  await followWords()
  if (!draft.value) return
  const { line, text, anchor } = draft.value
  if (line === null) throw new Error('Its line is gone. Choose another line, and your words move there.')
  await api.comments.add({ spec: subject, file, line, text, words: anchor.words })
  await review.reload()
  draft.value = undefined
}
</script>

<template>
  <ChangeLayer :subject="subject" :file="file" :path="path" />
  <CommentGutter v-if="!readOnly" @comment="begin" />
  <LineSlot
    v-for="[line, comments] in commentsByLine"
    :key="comments[0]?.id"
    v-memo="[line, readOnly, ...comments]"
    :line="line"
  >
    <CommentLine
      v-for="comment in comments"
      :key="comment.id"
      :comment="comment"
      :subject="subject"
      :read-only="readOnly"
    />
  </LineSlot>
  <LineSlot v-if="draft" :line="draft.line">
    <CommentComposer
      :key="`${draft.anchor.line} ${draft.anchor.words}`"
      v-model="draft.text"
      :words="draft.anchor.words"
      :restored="draft.restored"
      :save="save"
      @cancel="draft = undefined"
    />
  </LineSlot>
</template>

<style>
/* A narrow table widens, so that a comment under its row can be read. */
td:has(.comment, .composer) {
  min-width: 420px;
}
::highlight(commented) {
  background: var(--accent-wash);
}
</style>
