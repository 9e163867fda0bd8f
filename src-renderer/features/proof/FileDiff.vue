<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { ChangedFile, DiffLine } from '@core/proof/changes'
import { rowOf, type CodeComment } from '@core/proof/code-comments'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useGradually } from '@renderer/ui/gradually'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import CommentComposer from '../comments/CommentComposer.vue'
import CodeCommentCard from './CodeCommentCard.vue'
import CodeLine from './CodeLine.vue'
import { useProof } from './store'

const { spec, file, range, comments, startsOpen } = defineProps<{
  spec: Spec
  file: ChangedFile
  range: { from: string; to: string | null }
  comments: CodeComment[]
  startsOpen: boolean
}>()
const emit = defineEmits<{ changed: [] }>()

const PAGE = 1000
const SIGNS = { added: '+', removed: '−', same: '', gap: '' }

const { drafts } = useProof()
const draftKey = `${spec.path}\0${file.path}`
const draft = computed(() => drafts.get(draftKey))
const expanded = ref(startsOpen || draft.value !== undefined)
const limit = ref(PAGE)
/** The one line that Tab stops at. The arrows reach the others. */
const focused = ref(0)

const {
  value: patch,
  error,
  reload,
} = useLiveQuery(
  () => (expanded.value && file.lines ? file.path : undefined),
  (path) => api.proof.patch({ ...range, path }),
)
watch(() => `${range.from} ${range.to}`, reload)

const rows = computed(() => patch.value?.slice(0, limit.value) ?? [])
const drawn = useGradually(() => rows.value, { atOnce: 100 })
const placed = computed(() => comments.map((comment) => ({ comment, row: rowOf(comment, rows.value) })))
const commentsAt = (row: DiffLine | null) =>
  placed.value.filter((one) => one.row === row).map(({ comment }) => comment)
const draftRow = computed(() => draft.value && rowOf(draft.value, rows.value))

function begin({ kind, line, text }: DiffLine) {
  drafts.set(draftKey, {
    line,
    removed: kind === 'removed',
    quote: text,
    comment: draft.value?.comment ?? '',
  })
}

async function save() {
  if (!draft.value) return
  await api.proof.comment({ spec: spec.path, file: file.path, ...draft.value })
  drafts.delete(draftKey)
  emit('changed')
}
</script>

<template>
  <div class="file" role="group" :aria-label="file.path">
    <button class="head" :aria-expanded="expanded" @click="expanded = !expanded">
      <UiIcon :icon="expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />
      <code class="truncated">{{ file.path }}</code>
      <UiBadge v-if="file.kind !== 'changed'">{{ file.kind === 'added' ? 'New' : 'Deleted' }}</UiBadge>
      <span v-if="file.lines" class="counts">
        <span data-tone="good">+{{ file.lines.added }}</span>
        <span data-tone="bad">−{{ file.lines.removed }}</span>
      </span>
      <span v-else class="counts quiet">not shown as text</span>
    </button>
    <div v-if="expanded && (patch || error || !file.lines)" class="code-lines">
      <p v-if="error" class="aside quiet">{{ error }}</p>
      <template v-for="(row, index) in drawn" :key="`${row.kind} ${row.line}`">
        <div v-if="row.kind === 'gap'" class="gap" />
        <CodeLine
          v-else
          :class="row.kind"
          :line="row.line"
          :sign="SIGNS[row.kind]"
          :label="`Comment on ${row.kind === 'removed' ? 'removed ' : ''}line ${row.line}`"
          :is-tab-stop="index === Math.min(focused, rows.length - 1)"
          :disabled="isClosed(spec.status)"
          @comment="begin(row)"
          @focus="focused = index"
          >{{ row.text }}</CodeLine
        >
        <CodeCommentCard
          v-for="comment in commentsAt(row)"
          :key="comment.id"
          class="aside"
          :spec="spec"
          :comment="comment"
          @changed="emit('changed')"
        />
        <CommentComposer
          v-if="draft && draftRow === row"
          v-model="draft.comment"
          class="aside"
          :save="save"
          @cancel="drafts.delete(draftKey)"
        />
      </template>
      <UiButton v-if="patch && patch.length > limit" plain @click="limit += PAGE">
        Show More · {{ plural(patch.length - limit, 'line') }} left
      </UiButton>
      <CodeCommentCard
        v-for="comment in commentsAt(null)"
        :key="comment.id"
        class="aside"
        :spec="spec"
        :comment="comment"
        is-apart
        @changed="emit('changed')"
      />
      <CommentComposer
        v-if="draft && !draftRow"
        v-model="draft.comment"
        class="aside"
        :words="draft.quote"
        :save="save"
        @cancel="drafts.delete(draftKey)"
      />
    </div>
  </div>
</template>

<style scoped>
.file {
  margin-top: 8px;
  overflow: hidden;
  border: var(--hairline);
  border-radius: var(--radius);
  content-visibility: auto;
  contain-intrinsic-block-size: auto 32px;
}
.head {
  display: flex;
  align-items: center;
  gap: 7px;
  width: 100%;
  height: 32px;
  padding: 0 10px 0 8px;
  background: var(--side);
  font-size: var(--size-small);
}
.counts {
  display: flex;
  flex: none;
  gap: 6px;
  margin-left: auto;
}
.counts [data-tone] {
  color: var(--tone);
}
.added {
  background: var(--good-wash);
}
.removed {
  background: var(--bad-wash);
}
.gap {
  height: 10px;
  border-block: var(--hairline);
  background: var(--side);
}
.aside {
  margin: 6px 10px 6px 68px;
}
</style>
