<script setup lang="ts">
import { computed, onUpdated, useTemplateRef } from 'vue'
import { actionDuring } from '@core/pipelines/pipeline'
import { isLive } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import { buttonOf, CLOSINGS, nextActionOf, SIDE_STEPS, sideStepsOf } from '@core/workflows/actions'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { usePipelines } from '../pipelines/store'
import { useRuns } from '../runs/store'
import { useOpenSpec } from '../viewer/store'
import { useLifecycle } from './store'
import TwiceButton from './TwiceButton.vue'

const { spec } = defineProps<{ spec: Spec }>()

const lifecycle = useLifecycle()
const open = useOpenSpec()
const pipelines = usePipelines()
const runs = useRuns()
const run = computed(() => runs.latestOf(spec.path))
const next = computed(() =>
  actionDuring(pipelines.bySpec[spec.path], nextActionOf(spec, run.value), run.value),
)
const sideSteps = computed(() =>
  sideStepsOf(spec, run.value).filter(({ file }) => file === open.part && !pipelines.isBusy(spec.path)),
)
const waiting = computed(() =>
  lifecycle.regenerating?.spec === spec.path ? lifecycle.regenerating : undefined,
)

const footer = useTemplateRef('footer')
// The footer holds the keyboard's focus while a step runs, and hands it to the next step's button.
onUpdated(() => {
  if (footer.value?.matches(':focus-visible')) footer.value.querySelector<HTMLElement>('.primary')?.focus()
})
</script>

<template>
  <section v-if="waiting" class="footer" aria-label="Next step" data-area="button">
    <span class="line" role="timer"
      >Running {{ buttonOf(waiting.step, spec) }} again in {{ waiting.secondsLeft }}s</span
    >
    <UiButton @vue:mounted="$event.el?.focus()" @click="lifecycle.undoRegenerate()"
      >Undo <kbd class="quiet">Esc</kbd></UiButton
    >
    <span class="fuse" />
  </section>
  <section v-else ref="footer" class="footer" aria-label="Next step" data-area=".primary">
    <UiIcon v-if="run?.state === 'needs-you'" icon="bell-dot" tone="attention" />
    <span class="line quiet truncated" :title="next.line" aria-live="polite"
      ><span class="words truncated">{{ next.line }}</span></span
    >
    <UiButton v-if="run && isLive(run) && run.hasTerminal" @click="runs.showTerminal(run.id)"
      >Show Terminal</UiButton
    >
    <UiButton
      v-if="next.regenerate"
      :title="`Run the ${buttonOf(next.regenerate, spec)} step again`"
      @click="lifecycle.regenerate(spec, next.regenerate)"
    >
      Regenerate
    </UiButton>
    <UiButton
      v-for="{ step } in sideSteps"
      :key="step"
      :title="SIDE_STEPS[step].hint"
      @click="lifecycle.startSideStep(spec, step)"
    >
      {{ SIDE_STEPS[step].label }}
    </UiButton>
    <FeatureRegion region="spec.footer.actions" :spec="spec" />
    <TwiceButton
      v-for="closing in next.closings"
      :key="`${spec.path} ${closing}`"
      :words="CLOSINGS[closing].label"
      :title="CLOSINGS[closing].hint"
      :primary="closing === 'complete'"
      @confirmed="lifecycle.close([spec], closing)"
    />
    <UiButton v-if="next.forward" primary @click="lifecycle.start(spec, next.forward.step)">
      {{ next.forward.label }} <UiIcon icon="arrow-right" />
    </UiButton>
  </section>
</template>

<style scoped>
.footer {
  position: absolute;
  right: 20px;
  bottom: 14px;
  display: flex;
  align-items: center;
  gap: 8px;
  max-width: calc(100% - 40px);
  min-height: 44px;
  padding: 7px 8px 7px 14px;
  border: var(--hairline);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
}
.line {
  margin-right: 6px;
}
.words {
  display: block;
}
/* With no margin to float over, it is a bar below the document. */
@container page (width < 760px) {
  .footer {
    position: relative;
    inset: auto;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px 6px;
    max-width: none;
    min-height: 0;
    padding: 6px 12px 6px 24px;
    border-width: 1px 0 0;
    border-radius: 0;
    box-shadow: none;
  }
  .line {
    flex: 1 1 0;
    margin: 0;
    container-type: inline-size;
  }
  /* A few letters of it would say nothing. */
  @container (width < 90px) {
    .words {
      opacity: 0;
    }
  }
}
.fuse {
  position: absolute;
  inset: auto 10px 0;
  height: 2px;
  background: var(--accent);
  transform-origin: left;
  animation: burn 5s linear forwards;
}
@keyframes burn {
  to {
    scale: 0 1;
  }
}
</style>
