<script setup lang="ts">
import { computed, ref } from 'vue'
import { groupBy } from '@core/groups'
import type { RunRecord } from '@core/record/record'
import { type Attempt } from '@core/record/timing'
import type { Spec } from '@core/specs/spec'
import { capitalised, durationLabel, plural } from '@core/words'
import { useGradually } from '@renderer/ui/gradually'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'
import { useOverview } from './store'

const { spec, record } = defineProps<{ spec: Spec; record: RunRecord }>()

const overview = useOverview()
const expanded = ref(false)

const timed = (name: string, duration: number | null) =>
  duration ? `${name} · ${durationLabel(duration)}` : name

function timeOf({ duration, folded, finished }: Attempt): string {
  if (folded) return 'folded into the step before'
  if (duration) return durationLabel(duration)
  return finished ? 'not timed' : 'no finish recorded'
}

const steps = useGradually(() => {
  const byStep = groupBy(overview.attempts, ({ step }) => step)
  return overview.attempts.map((attempt) => {
    const isAgain = byStep.get(attempt.step)?.[0] !== attempt
    const isLast = byStep.get(attempt.step)?.at(-1) === attempt
    const summary = isLast ? record.stepSummaries.find(({ step }) => step === attempt.step) : undefined
    return {
      label: capitalised(attempt.step) + (isAgain ? ' again' : ''),
      time: timeOf(attempt),
      share: (attempt.duration ?? 0) / (overview.activeTime ?? 1),
      lines: [
        summary?.summary,
        summary?.keyFinding,
        ...(summary?.risks ?? []).map((risk) => `Risk: ${risk}`),
        attempt.parts
          .flatMap(({ name, isTask, duration }) => (isTask ? [] : timed(name, duration)))
          .join(', '),
      ].filter((line): line is string => Boolean(line)),
    }
  })
})

const allTasks = computed(() => {
  const logged = overview.attempts.flatMap(({ parts }) => parts).filter(({ isTask }) => isTask)
  const durations = new Map(logged.map(({ name, duration }) => [name, duration]))
  const summaries = new Map(record.taskSummaries.map((summary) => [summary.id, summary]))
  return [...new Set([...durations.keys(), ...summaries.keys()])].map((id) => ({
    ...summaries.get(id),
    id,
    duration: durations.get(id),
  }))
})

const stepRows = useGradually(() => (expanded.value ? steps.value : []))
const tasks = useGradually(() => (expanded.value ? allTasks.value : []))

const lists = computed(() => {
  const { loaded, synced, skipped } = record.livingSpecs
  const living = [
    ...[...new Set([...loaded, ...synced])].map(
      (name) => `${name} · ${synced.includes(name) ? 'updated' : 'read'}`,
    ),
    ...skipped.map(({ name, reason }) => `${name} · passed over${reason ? `: ${reason}` : ''}`),
  ]
  return [
    { title: 'Files touched', lines: record.filesTouched.map((file) => `\`${file}\``) },
    {
      title: 'Comments',
      lines: spec.pendingComments > 0 ? [`${plural(spec.pendingComments, 'comment')} pending`] : [],
    },
    { title: 'Living specs', lines: living },
    { title: 'Context', lines: record.context },
  ].filter(({ lines }) => lines.length > 0)
})
</script>

<template>
  <section v-if="steps.length + allTasks.length + lists.length > 0" aria-label="Run log">
    <div class="head">
      <h2>
        <button :aria-expanded="expanded" @click="expanded = !expanded">
          <UiIcon :icon="expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />Run log
        </button>
      </h2>
      <ul class="timeline" aria-label="Timeline">
        <li
          v-for="({ label, time, share }, index) in steps"
          :key="index"
          class="truncated"
          :class="{ untimed: share === 0 }"
          :style="{ flexGrow: share * 100 }"
          :title="`${label}: ${time}`"
        >
          {{ label }}
        </li>
      </ul>
    </div>

    <template v-if="expanded">
      <h3 v-if="steps.length > 0" class="caption">Steps</h3>
      <ul class="rows">
        <li v-for="({ label, time, lines }, index) in stepRows" :key="index">
          <div class="main">
            {{ label }}
            <p v-for="line in lines" :key="line" class="quiet"><UiCodeText :text="line" /></p>
          </div>
          <span class="aside">{{ time }}</span>
        </li>
      </ul>
      <h3 v-if="tasks.length > 0" class="caption">Tasks</h3>
      <ul class="rows">
        <li v-for="{ id, did, files, duration } in tasks" :key="id">
          <code class="aside">{{ id }}</code>
          <div class="main">
            <UiCodeText :text="did ?? 'Finished'" />
            <p v-if="files?.length">
              <code class="quiet">{{ files.join(', ') }}</code>
            </p>
          </div>
          <span v-if="duration" class="aside">{{ durationLabel(duration) }}</span>
        </li>
      </ul>
      <template v-for="{ title, lines } in lists" :key="title">
        <h3 class="caption">{{ title }}</h3>
        <ul>
          <li v-for="line in lines" :key="line"><UiCodeText :text="line" /></li>
        </ul>
      </template>
    </template>
  </section>
</template>

<style scoped>
.head,
.head button {
  display: flex;
  align-items: center;
  gap: 8px;
}
h2 {
  flex: none;
  margin-right: 10px;
  font-size: 14px;
  font-weight: 600;
}
h3 {
  margin: 20px 0 6px;
}
p {
  font-size: var(--size-control);
}
.timeline {
  display: flex;
  flex: 1;
  gap: 2px;
  min-width: 0;
}
.timeline li {
  flex: 0 1 62px;
  padding: 0 8px;
  border-radius: 4px;
  background: var(--accent-wash);
  color: var(--accent);
  font-size: var(--size-small);
  line-height: 23px;
}
.timeline .untimed {
  flex-basis: auto;
  outline: 1px dashed var(--line);
  outline-offset: -1px;
  background: none;
  color: var(--quiet);
}
</style>
