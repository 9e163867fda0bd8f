<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@core/groups'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { useGradually } from '@renderer/ui/gradually'
import UiButton from '@renderer/ui/UiButton.vue'
import { refine } from '../revisions/actions'
import { useOpenSpec } from '../viewer/store'
import CommentLine from './CommentLine.vue'
import { useReview } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const open = useOpenSpec()
const review = useReview(() => spec.path)
const inOrder = computed(() => {
  const byLine = review.comments.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
  return [...groupBy(byLine, ({ file }) => file).values()].flat()
})
const shown = useGradually(() => inOrder.value, { keyOf: ({ id }) => id, atOnce: 20 })
const byFile = computed(() => groupBy(shown.value, ({ file }) => file))
const waitingIn = (file: string) =>
  isClosed(spec.status) ? 0 : review.waiting.filter((ask) => ask.file === file).length
</script>

<template>
  <section v-if="byFile.size > 0" class="all-comments" aria-label="Comments">
    <h2 class="caption">Comments</h2>
    <template v-for="[file, comments] in byFile" :key="file">
      <header>
        <h3>{{ file }}</h3>
        <UiButton v-if="waitingIn(file) > 0" :label="`Refine ${file}`" @click="refine(spec.path, file)"
          >Refine · {{ waitingIn(file) }}</UiButton
        >
      </header>
      <div v-for="comment in comments" :key="comment.id" class="row">
        <button v-if="comment.line" class="jump" @click="open.show(file, comment.line)">
          Line {{ comment.line }}
        </button>
        <span v-else class="jump quiet">Gone</span>
        <CommentLine :comment="comment" :subject="spec.path" :read-only="isClosed(spec.status)" />
      </div>
    </template>
  </section>
</template>

<style scoped>
.all-comments {
  display: grid;
  gap: 4px;
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: 32px;
}
h3 {
  font-size: inherit;
  font-weight: 600;
}
.row {
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr);
  align-items: start;
}
.jump {
  line-height: 28px;
}
button.jump {
  color: var(--accent);
}
</style>
