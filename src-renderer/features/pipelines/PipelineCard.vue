<script setup lang="ts">
import { computed } from 'vue'
import { canResume, isWalking, pipelineTitle, type Pipeline } from '@core/pipelines/pipeline'
import { api } from '@renderer/app/api'
import type { Mark } from '@renderer/ui/tone'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { waitsForPerson } from './standing'
import { usePipelines } from './store'

const { pipeline } = defineProps<{ pipeline: Pipeline }>()

const STATE_WORDS: Partial<Record<Pipeline['state'], string>> = {
  pausing: 'Pausing, once the work under way has ended',
  paused: 'Paused',
  done: 'Done',
}

const GRANT_WORDS = { edit: 'Edits', checks: 'the Checks', all: 'Any Sandboxed Command' }

const pipelines = usePipelines()
const spec = computed(() => pipeline.spec)
/** On autopilot there is no terminal to allow it in, and the same grants would only be refused again. */
const missingGrant = computed(() => pipeline.autopilot && canResume(pipeline) && pipeline.run?.missingGrant)
const line = computed(
  () =>
    STATE_WORDS[pipeline.state] ??
    pipeline.reason ??
    pipeline.activity ??
    pipeline.nodes.find(({ state }) => state === 'now')?.label,
)
const marks = computed((): Record<Pipeline['nodes'][number]['state'], Mark> => ({
  todo: { icon: 'circle-large-outline', tone: 'quiet' },
  now: isWalking(pipeline)
    ? { icon: 'loading', tone: 'accent', spin: true }
    : { icon: 'debug-pause', tone: waitsForPerson(pipeline) ? 'attention' : 'quiet' },
  done: { icon: 'pass', tone: 'good' },
  skipped: { icon: 'circle-slash', tone: 'quiet' },
}))
</script>

<template>
  <section class="pipeline" :class="{ waiting: waitsForPerson(pipeline) }" aria-label="Run">
    <div class="head">
      <strong>{{ pipelineTitle(pipeline) }}</strong>
      <span class="line" role="status">{{ line }}</span>
      <template v-if="isWalking(pipeline)">
        <UiButton
          v-if="pipeline.state === 'running'"
          plain
          icon="debug-pause"
          @click="api.pipelines.pause({ spec })"
          >Pause</UiButton
        >
        <UiButton plain icon="debug-stop" @click="api.pipelines.stop({ spec })">Stop Run</UiButton>
      </template>
      <template v-else>
        <template v-if="pipeline.checkpoint">
          <UiButton plain @click="pipelines.resume(spec, false)">Skip</UiButton>
          <UiButton @click="pipelines.resume(spec, true)">
            {{ pipeline.checkpoint.action === 'commit' ? 'Commit' : 'Push and Open' }}
          </UiButton>
        </template>
        <UiButton v-else-if="missingGrant" @click="pipelines.resume(spec, undefined, [missingGrant])">
          Allow {{ GRANT_WORDS[missingGrant] }} and Resume
        </UiButton>
        <UiButton v-else-if="canResume(pipeline)" icon="debug-continue" @click="pipelines.resume(spec)"
          >Resume Run</UiButton
        >
        <UiButton icon="close" label="Dismiss this run" @click="api.pipelines.dismiss({ spec })" />
      </template>
    </div>
    <ol v-if="pipeline.nodes.length > 1 && pipeline.state !== 'done'" class="nodes">
      <li
        v-for="{ name, label, state } in pipeline.nodes"
        :key="name"
        :class="state"
        :aria-current="state === 'now' ? 'step' : undefined"
        :title="`${label}: ${state}`"
      >
        <UiIcon v-bind="marks[state]" />{{ label }}
      </li>
    </ol>
    <ul v-if="pipeline.checkpoint?.files.length" class="files" aria-label="Files to commit" tabindex="0">
      <li v-for="file in pipeline.checkpoint.files" :key="file">{{ file }}</li>
    </ul>
    <p v-for="note in pipeline.notes" :key="note" class="quiet">{{ note }}</p>
  </section>
</template>

<style scoped>
.pipeline {
  display: grid;
  gap: 4px;
  padding: 5px 6px 5px 12px;
  border: var(--hairline);
  border-radius: var(--radius);
  font-size: var(--size-control);
  overflow-wrap: anywhere;
}
.pipeline > :last-child:not(.head) {
  margin-bottom: 4px;
}
.waiting {
  border-color: transparent;
  background: var(--attention-wash);
}
.head,
.nodes li {
  display: flex;
  align-items: center;
  gap: 4px;
}
strong {
  flex: none;
  margin-right: 6px;
  font-weight: 600;
}
.line {
  flex: 1;
}
.nodes,
.files {
  margin: 0;
  padding: 0;
  font-size: var(--size-small);
  list-style: none;
}
.nodes {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 14px;
}
.todo,
.skipped {
  color: var(--quiet);
}
.skipped {
  text-decoration: line-through;
}
.files {
  max-height: 120px;
  overflow: auto;
  font-family: var(--font-mono);
}
</style>
