<script setup lang="ts">
import type { CodeComment } from '@core/proof/code-comments'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useToasts } from '@renderer/app/toasts'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'

/** With `isApart`, its line is not in the diff, so it quotes it. */
const { spec, comment } = defineProps<{ spec: Spec; comment: CodeComment; isApart?: boolean }>()
const emit = defineEmits<{ changed: [] }>()

const toasts = useToasts()

async function remove() {
  const removed = { ...comment, spec: spec.path }
  await api.proof.removeComment(removed)
  toasts.show({
    message: 'The comment is deleted.',
    action: { label: 'Undo', run: () => api.proof.comment(removed) },
  })
  emit('changed')
}

async function reopen() {
  await api.proof.reopenComment({ spec: spec.path, id: comment.id })
  emit('changed')
}
</script>

<template>
  <div class="comment" role="note">
    <div class="words">
      <code v-if="isApart" class="quiet"
        >{{ comment.file }}:{{ comment.line }} {{ comment.quote.trim() }}</code
      >
      <p>
        <b>{{ comment.author }}</b> {{ comment.comment }}
      </p>
    </div>
    <UiBadge v-if="isApart">Not in the diff now</UiBadge>
    <UiBadge :tone="comment.status === 'sent' ? 'quiet' : 'accent'">{{
      comment.status === 'sent' ? 'Sent' : 'Pending'
    }}</UiBadge>
    <template v-if="!isClosed(spec.status)">
      <UiButton v-if="comment.status === 'sent'" plain @click="reopen">Reopen</UiButton>
      <UiButton icon="trash" label="Delete the comment" @click="remove" />
    </template>
  </div>
</template>

<style scoped>
.comment {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 5px 6px 5px 12px;
  border: var(--hairline);
  border-radius: var(--radius);
  background: var(--raised);
}
.words {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
p {
  white-space: pre-line;
}
b {
  margin-right: 4px;
  font-weight: 600;
}
code {
  font-size: var(--size-small);
}
</style>
