<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Comment } from '@core/review/comments'
import UiIcon from '@renderer/ui/UiIcon.vue'
import CommentThread from './CommentThread.vue'
import { stateOf } from './state'
import { useReviewStore } from './store'

/** A comment at rest is one quiet line. Opened, it shows its replies and what can be done with it. */
const { comment } = defineProps<{ comment: Comment; subject: string; readOnly?: boolean }>()

const review = useReviewStore()
const isOpen = ref(false)
const state = computed(() =>
  stateOf(
    comment,
    review.sent.some(({ id }) => id === comment.id),
  ),
)
</script>

<template>
  <div class="comment" role="note">
    <button class="summary" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <UiIcon
        :icon="comment.status === 'pending' ? 'comment' : 'check'"
        :tone="comment.status === 'pending' ? 'accent' : 'quiet'"
        class="mark"
      />
      <span class="text" :class="{ truncated: !isOpen, quiet: comment.status === 'applied' }">{{
        comment.text
      }}</span>
      <span v-if="comment.replies.length > 0" class="quiet"
        >{{ comment.replies.length }} {{ comment.replies.length === 1 ? 'reply' : 'replies' }} ·</span
      >
      <span class="quiet">{{ state }}</span>
    </button>
    <q v-if="state.startsWith('Outdated') || (isOpen && (comment.words || comment.outdated))" class="quiet">{{
      (comment.words ?? comment.quote).trim()
    }}</q>
    <CommentThread
      v-if="isOpen"
      :comment="comment"
      :subject="subject"
      :read-only="readOnly || state === 'Sent'"
    />
  </div>
</template>

<style scoped>
.comment {
  min-width: 0;
  border-radius: var(--radius);
  background: var(--side);
  line-height: 20px;
}
.summary {
  display: flex;
  gap: 8px;
  width: 100%;
  padding: 4px 10px;
  border-radius: inherit;
  white-space: nowrap;
}
.summary:hover {
  background: var(--hover);
}
.mark {
  margin-top: 3px;
}
.text {
  flex: 1;
  /* So that a long comment does not widen the table that it is in. */
  width: 0;
}
.text:not(.truncated) {
  white-space: pre-line;
}
q {
  display: block;
  padding: 0 10px 4px 32px;
}
</style>
