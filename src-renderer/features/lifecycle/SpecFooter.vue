<script setup lang="ts">
import { computed } from 'vue'
import { isLive } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import { nextActionOf } from '@core/workflows/actions'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useRuns } from '../runs/store'

const { spec } = defineProps<{ spec: Spec }>()

const runs = useRuns()
const run = computed(() => runs.latestOf(spec.path))
const next = computed(() => nextActionOf(spec, run.value))
</script>

<template>
  <section class="footer" aria-label="Next step">
    <UiIcon v-if="run?.state === 'needs-you'" icon="bell-dot" tone="attention" />
    <span class="line quiet truncated" :title="next.line" aria-live="polite">{{ next.line }}</span>
    <UiButton v-if="run && isLive(run)" @click="runs.showTerminal(run.id)">Show Terminal</UiButton>
    <FeatureRegion region="spec.footer.actions" :spec="spec" />
    <UiButton v-if="next.forward" primary @click="runs.start(spec.path, next.forward.step)">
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
</style>
