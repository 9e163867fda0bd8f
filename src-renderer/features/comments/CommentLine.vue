<script setup lang="ts">
import type { Comment } from '@core/review/comments'
import UiIcon from '@renderer/ui/UiIcon.vue'

defineProps<{ comment: Comment }>()
</script>

<template>
  <div class="comment" role="note">
    <UiIcon icon="comment" :tone="comment.status === 'pending' ? 'accent' : 'quiet'" class="mark" />
    <span class="text">
      {{ comment.text }}
      <q v-if="comment.outdated" class="quiet">{{ comment.quote }}</q>
    </span>
    <span class="quiet">{{
      comment.status === 'applied' ? 'Applied' : comment.outdated ? 'Outdated' : 'Pending'
    }}</span>
  </div>
</template>

<style scoped>
.comment {
  display: flex;
  gap: 8px;
  padding: 4px 10px;
  border-radius: var(--radius);
  background: var(--side);
  line-height: 20px;
}
.mark {
  margin-top: 3px;
}
.text {
  flex: 1;
  white-space: pre-line;
}
q {
  display: block;
}
</style>
