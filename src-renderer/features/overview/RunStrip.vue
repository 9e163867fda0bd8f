<script setup lang="ts">
import { computed } from 'vue'
import { outcomeOfCheck } from '@core/record/overview'
import { durationLabel } from '@core/words'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import SpecFact from '../viewer/SpecFact.vue'
import { useOverview } from './store'

/** The run's figures, in the strip under a spec's title. */
const { spec } = defineProps<{ spec: Spec }>()

const overview = useOverview()

const phase = computed(() => spec.steps.findIndex(({ name }) => name === spec.next) + 1)

/** Traced to tests where the run recorded coverage, and otherwise as far as the documents go. */
const traced = computed(() => {
  const to = overview.withTests ? 'tests' : 'tasks'
  const count = overview.traces.filter((trace) => trace[to].length > 0).length
  return { to, count, of: overview.traces.length }
})

const checks = computed(() => {
  const outcomes = spec.record?.checks.map(outcomeOfCheck) ?? []
  const failed = outcomes.filter((outcome) => outcome === 'failed').length
  const tone = failed > 0 ? 'bad' : outcomes.every((outcome) => outcome === 'passed') ? 'good' : 'quiet'
  return { count: outcomes.length, failed, tone } as const
})

const pullRequest = computed(() => spec.record?.pullRequest)
</script>

<template>
  <span v-if="spec.record && phase > 0" class="quiet">Phase {{ phase }} of {{ spec.steps.length }}</span>
  <SpecFact
    v-if="traced.count > 0 || (traced.to === 'tests' && traced.of > 0)"
    :count="traced.count"
    :of="traced.of"
    noun="requirement"
  >
    traced to {{ traced.to }}
  </SpecFact>
  <SpecFact
    v-else-if="spec.requirements.length > 0 && isClosed(spec.status)"
    :count="spec.requirements.length"
    noun="requirement"
  />
  <SpecFact v-if="checks.count > 0" :count="checks.count" noun="check" :tone="checks.tone">
    <template v-if="checks.failed > 0">({{ checks.failed }} failed)</template>
  </SpecFact>
  <SpecFact
    v-if="spec.record?.concerns.length"
    :count="spec.record.concerns.length"
    noun="concern"
    tone="attention"
  />
  <span v-if="overview.activeTime" class="quiet" title="The steps' own time, without the waits between them">
    {{ durationLabel(overview.activeTime) }} active
  </span>
  <button
    v-if="pullRequest?.url"
    class="link"
    :title="pullRequest.url"
    @click="api.desktop.openLink({ url: pullRequest.url })"
  >
    Pull request {{ pullRequest.number }}
  </button>
  <span v-else-if="pullRequest" class="quiet">Pull request {{ pullRequest.number }}</span>
</template>

<style scoped>
.link {
  color: var(--accent);
}
.link:hover {
  text-decoration: underline;
}
</style>
