<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { isLive } from '@core/runs/run'
import type { Spec, SpecStep } from '@core/specs/spec'
import { lockOf } from '@core/workflows/actions'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import type { Mark } from '@renderer/ui/tone'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useRuns } from '../runs/store'
import { useOpenSpec } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const open = useOpenSpec()
const runs = useRuns()

const lowerViews = computed(() => open.views.filter(({ section }) => section))

const rail = useTemplateRef('rail')
// In a small window the rail scrolls, and the palette may lead to a part that is out of sight.
watch(
  () => open.part,
  () => rail.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)

const partOf = (step: SpecStep) => step.expectedFile ?? step.name

const isReading = (step: SpecStep) =>
  open.part === partOf(step) || step.subDocuments.some(({ file }) => file === open.part)

const lockOn = (step: SpecStep) => lockOf(spec, step, runs.latestOf(spec.path)) ?? undefined

/** How far the run is. Where the person is reading is the highlight, which is apart from it. */
function progressOf(step: SpecStep): Mark & { words: string } {
  const run = runs.latestOf(spec.path)
  if (run?.step === step.name && isLive(run))
    return { icon: 'sync', tone: 'accent', spin: true, words: 'running' }
  const lock = lockOn(step)
  if (lock) return { icon: 'lock', tone: 'quiet', words: lock }
  if (!step.done) return { icon: 'circle', tone: 'quiet', words: 'not done' }
  return step.expectedFile && !step.written && step.subDocuments.length === 0
    ? { icon: 'dash', tone: 'quiet', words: 'no document' }
    : { icon: 'check', tone: 'good', words: 'done' }
}
</script>

<template>
  <nav ref="rail" class="rail" aria-label="Documents">
    <button
      v-for="view in open.views.filter(({ section }) => !section)"
      :key="view.id"
      :aria-current="open.part === view.id ? 'page' : undefined"
      @click="open.show(view.id)"
    >
      <UiIcon :icon="view.icon" tone="quiet" />{{ view.label }}
    </button>
    <h2 class="caption">Pipeline</h2>
    <template v-for="step in spec.steps" :key="step.name">
      <button
        :aria-current="open.part === partOf(step) ? 'page' : undefined"
        :disabled="lockOn(step) !== undefined"
        :title="
          lockOn(step) ??
          (step.expectedFile ? undefined : 'An action: it opens the document that it works from')
        "
        @click="open.show(partOf(step))"
      >
        <UiIcon :icon="progressOf(step).icon" :tone="progressOf(step).tone" :spin="progressOf(step).spin" />
        <span class="truncated">{{ step.label }}</span>
        <span class="visually-hidden">({{ progressOf(step).words }})</span>
        <FeatureRegion v-if="step.file" region="spec.rail.badges" :spec="spec" :file="step.file" />
        <UiIcon v-if="!step.expectedFile" class="action" icon="zap" tone="quiet" />
      </button>
      <button
        v-for="{ file, label } in step.subDocuments"
        :key="file"
        class="sub quiet"
        :class="{ near: isReading(step) }"
        :title="file"
        :aria-current="open.part === file ? 'page' : undefined"
        @click="open.show(file)"
      >
        <span class="truncated">{{ label }}</span>
      </button>
    </template>
    <span
      v-if="spec.steps.some((step) => isReading(step) && step.subDocuments.length > 0)"
      class="row-break"
    />
    <template v-for="(view, index) in lowerViews" :key="view.id">
      <h2 v-if="view.section !== lowerViews[index - 1]?.section" class="caption">{{ view.section }}</h2>
      <button :aria-current="open.part === view.id ? 'page' : undefined" @click="open.show(view.id)">
        <UiIcon :icon="view.icon" tone="quiet" />{{ view.label }}
      </button>
    </template>
  </nav>
</template>

<style scoped>
.rail {
  position: relative;
  padding: 12px 10px;
  overflow-y: auto;
}
h2 {
  padding: 10px 10px 5px;
}
button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  height: 29px;
  padding: 0 10px;
  border-radius: var(--radius);
}
button:disabled {
  color: var(--quiet);
  cursor: default;
}
button:hover:enabled:not([aria-current]) {
  background: var(--hover);
}
.action {
  margin-left: auto;
}
.sub {
  padding-left: 32px;
}
button[aria-current] {
  background: var(--selected);
  color: var(--text);
  font-weight: 600;
}
/* Too narrow for a column, so the same buttons become chips, with the open step's sub-documents below. */
@container page (width < 760px) {
  .rail {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 6px;
    max-height: 104px;
    padding: 8px 24px;
    border-bottom: var(--hairline);
  }
  h2 {
    display: none;
  }
  button {
    flex: none;
    gap: 5px;
    width: auto;
    height: 26px;
    border: var(--hairline);
    border-radius: 13px;
  }
  .row-break {
    order: 1;
    width: 100%;
  }
  .sub {
    order: 2;
    height: 22px;
    padding: 0 8px;
    border-color: transparent;
    font-size: var(--size-small);
  }
  .sub:not(.near) {
    display: none;
  }
}
/* A low window has no room for more than one row. */
@media (height < 640px) {
  @container page (width < 760px) {
    .rail {
      flex-wrap: nowrap;
      align-items: center;
      padding-block: 5px;
    }
    .row-break {
      display: none;
    }
    .sub {
      order: 0;
    }
  }
}
</style>
