<script setup lang="ts">
import { ref } from 'vue'
import type { Comment } from '@core/review/comments'
import { isSendable } from '@core/review/sendable'
import { dayLabel } from '@core/words'
import { api } from '@renderer/app/api'
import { useToasts } from '@renderer/app/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import { refine } from '../revisions/actions'
import CommentComposer from './CommentComposer.vue'
import { useReviewStore } from './store'

const { comment, subject } = defineProps<{ comment: Comment; subject: string; readOnly?: boolean }>()

const review = useReviewStore()
const toasts = useToasts()
const writing = ref<{ action: 'edit' | 'reply'; text: string }>()

const dayOf = (time: string) => (Date.parse(time) ? dayLabel(Date.parse(time), Date.now()) : '')
const byline = (author: string | null, time: string) => [author, dayOf(time)].filter(Boolean).join(' · ')

async function act(action: 'resolve' | 'reopen' | 'keep') {
  await api.comments[action]({ spec: subject, id: comment.id })
  await review.reload()
}

async function save() {
  if (!writing.value) return
  await api.comments[writing.value.action]({ spec: subject, id: comment.id, text: writing.value.text })
  await review.reload()
  writing.value = undefined
}

async function remove() {
  const spec = subject
  const removed = await api.comments.remove({ spec, id: comment.id })
  toasts.show({
    message: 'Comment deleted',
    action: { label: 'Undo', run: () => api.comments.restore({ spec, ...removed }) },
  })
}
</script>

<template>
  <div class="thread">
    <p class="byline quiet">
      {{ byline(comment.author, comment.createdAt) }}
      <template v-if="comment.resolvedBy"> · resolved by {{ comment.resolvedBy }}</template>
    </p>
    <div v-for="({ author, text, createdAt }, index) in comment.replies" :key="index" class="reply">
      <p class="text">{{ text }}</p>
      <p class="byline quiet">{{ byline(author, createdAt) }}</p>
    </div>
    <CommentComposer
      v-if="writing"
      v-model="writing.text"
      :noun="writing.action === 'edit' ? 'Edit' : 'Reply'"
      :save="save"
      @cancel="writing = undefined"
    />
    <div v-else-if="!readOnly" class="actions">
      <template v-if="comment.status === 'pending'">
        <UiButton
          v-if="!isSendable(comment)"
          title="Send it with the next revision all the same"
          @click="act('keep')"
          >Keep</UiButton
        >
        <UiButton
          v-else
          title="Send this document's pending comments"
          :disabled="review.waiting.length === 0"
          @click="refine(subject, comment.file)"
          >Refine</UiButton
        >
        <UiButton plain @click="writing = { action: 'edit', text: comment.text }">Edit</UiButton>
      </template>
      <UiButton plain @click="writing = { action: 'reply', text: '' }">Reply</UiButton>
      <UiButton plain @click="act(comment.status === 'pending' ? 'resolve' : 'reopen')">{{
        comment.status === 'pending' ? 'Resolve' : 'Reopen'
      }}</UiButton>
      <UiButton plain @click="remove">Delete</UiButton>
    </div>
  </div>
</template>

<style scoped>
.thread {
  display: grid;
  gap: 6px;
  padding: 0 10px 8px 32px;
}
.thread > .composer {
  padding: 0;
}
.thread p {
  margin: 0;
}
.byline {
  font-size: var(--size-small);
}
.reply {
  padding-left: 10px;
  border-left: 2px solid var(--line);
}
.text {
  white-space: pre-line;
}
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
</style>
