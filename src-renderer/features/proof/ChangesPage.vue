<script setup lang="ts">
import { computed, watch } from 'vue'
import { groupBy } from '@core/groups'
import type { CodeComment } from '@core/proof/code-comments'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useSession } from '@renderer/app/session'
import { ensureTrust } from '@renderer/app/trust'
import { useGradually } from '@renderer/ui/gradually'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'
import { useOpenSpec } from '../viewer/store'
import { useCodeChanges } from './code-changes'
import CodeCommentCard from './CodeCommentCard.vue'
import FileDiff from './FileDiff.vue'
import ProofSheet from './ProofSheet.vue'
import { useProof } from './store'

const { spec } = defineProps<{ spec: Spec }>()

/** So many files of at most so many lines are open from the start. */
const OPEN = { files: 12, lines: 400 }
const SHOWN_FILES = 1000
/** One list for all such files, so that none is drawn again for it. */
const NO_COMMENTS: CodeComment[] = []

const open = useOpenSpec()
const proof = useProof()
const session = useSession()
const {
  value: changes,
  error,
  reload,
} = useLiveQuery(
  () => spec.path,
  (path) => api.proof.changes({ spec: path }),
)
watch(() => session.workspace?.trusted, reload)
useCodeChanges(reload)

const files = computed(() => changes.value?.groups.flatMap((group) => group.files) ?? [])
const comments = computed(() => changes.value?.comments ?? [])
const commentsByFile = computed(() => groupBy(comments.value, ({ file }) => file))
const commentsOn = (path: string) => commentsByFile.value.get(path) ?? NO_COMMENTS
const strays = computed(() => {
  const paths = new Set(files.value.map(({ path }) => path))
  return comments.value.filter(({ file }) => !paths.has(file))
})
const drawn = useGradually(
  () => changes.value?.groups.flatMap((group) => group.files.slice(0, SHOWN_FILES)) ?? [],
  { keyOf: ({ path }) => path, atOnce: 30 },
)
const groups = computed(() => {
  const isDrawn = new Set(drawn.value)
  return (changes.value?.groups ?? [])
    .map((group) => ({ ...group, drawn: group.files.filter((file) => isDrawn.has(file)) }))
    .filter((group) => group.drawn.length > 0)
})
const flags = useGradually(() => changes.value?.flags ?? [])
const toSend = computed(
  () =>
    comments.value.filter(({ status }) => status === 'pending').length + (changes.value?.flags.length ?? 0),
)
const opened = computed(() =>
  files.value.filter(({ lines }) => lines && lines.added + lines.removed <= OPEN.lines).slice(0, OPEN.files),
)
const taskFile = computed(() => spec.steps.find(({ name }) => name === 'tasks')?.file ?? '')

const summary = computed(() => {
  const { range, isExact } = changes.value ?? {}
  if (!range) return ''
  const since = isExact ? 'since implement began' : "since the task list was written, by git's history"
  const until = range.to ? `, up to the spec's last commit (${range.to.slice(0, 7)})` : ''
  return `${plural(files.value.length, 'file')} changed ${since}${until}.`
})
</script>

<template>
  <ProofSheet title="Changes">
    <template #summary>{{ summary }}</template>
    <template #actions>
      <UiButton
        v-if="toSend > 0 && !isClosed(spec.status)"
        icon="send"
        :disabled="proof.isBusy(spec)"
        @click="proof.rework(spec)"
      >
        Send to Agent · {{ toSend }}
      </UiButton>
    </template>
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <UiNotice v-else-if="changes?.problem && !session.workspace?.trusted" tone="quiet">
      The diff comes from git, which runs only in a folder that you trust.
      <template #actions><UiButton @click="ensureTrust">Trust This Folder…</UiButton></template>
    </UiNotice>
    <UiNotice v-else-if="changes?.problem" tone="quiet"
      >The diff comes from git, which says: {{ changes.problem }}</UiNotice
    >
    <UiNotice v-else-if="changes && files.length === 0 && spec.tasks.done > 0 && changes.flags.length === 0">
      No code has changed, with {{ plural(spec.tasks.done, 'task') }} ticked.
    </UiNotice>

    <ul v-if="changes?.flags.length" class="flags" aria-label="Flags">
      <li v-for="{ message, line } in flags" :key="message">
        <UiIcon icon="warning" tone="attention" />
        <span>{{ message }}</span>
        <UiButton v-if="line" plain @click="open.show(taskFile, line)">Show Task</UiButton>
      </li>
    </ul>

    <template v-if="changes?.range">
      <div v-for="group in groups" :key="group.tasks.map(({ line }) => line).join()">
        <h3 v-if="group.tasks.length === 0" class="caption">Named by no task</h3>
        <h3 v-for="task in group.tasks" :key="task.line">
          <UiIcon :icon="task.done ? 'check' : 'circle'" :tone="task.done ? 'good' : 'quiet'" />
          <button class="truncated" :title="task.text" @click="open.show(taskFile, task.line)">
            <UiCodeText :text="task.text" />
          </button>
        </h3>
        <FileDiff
          v-for="file in group.drawn"
          :key="file.path"
          :spec="spec"
          :file="file"
          :range="changes.range"
          :comments="commentsOn(file.path)"
          :starts-open="opened.includes(file) || commentsOn(file.path).length > 0"
          @changed="reload"
        />
        <p v-if="group.files.length > SHOWN_FILES" class="quiet">
          {{ plural(group.files.length - SHOWN_FILES, 'more file') }}, not listed.
        </p>
      </div>
    </template>
    <CodeCommentCard
      v-for="comment in strays"
      :key="comment.id"
      :spec="spec"
      :comment="comment"
      is-apart
      @changed="reload"
    />
  </ProofSheet>
</template>

<style scoped>
h3 {
  display: flex;
  align-items: center;
  gap: 7px;
  margin-top: 4px;
}
h3:not(.caption) {
  font-size: var(--size-control);
  font-weight: 550;
}
.flags {
  padding: 4px 6px 4px 12px;
  border-radius: var(--radius);
  background: var(--attention-wash);
}
.flags li {
  display: flex;
  align-items: center;
  gap: 9px;
  min-height: 28px;
}
.flags span {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
