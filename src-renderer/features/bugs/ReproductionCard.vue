<script setup lang="ts">
import { computed } from 'vue'
import { isGreen, proofInWords, type Observation } from '@core/red-check/bug'
import { isRed, OUTCOME_WORDS } from '@core/red-check/outcome'
import { commandLine } from '@core/runs/command-line'
import type { Spec } from '@core/specs/spec'
import { shortAge } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useProof } from '../proof/store'

const { spec } = defineProps<{ spec: Spec }>()

const proof = useProof()
const { value: file, error } = useLiveQuery(
  () => spec.path,
  (path) => api.proof.reproduction({ spec: path }),
)
const reproduction = computed(() => spec.record?.reproduction ?? null)

function runOf(when: string, { outcome, output, at }: Observation) {
  const age = Date.now() - Date.parse(at)
  return {
    ...{ when, output, seen: `Run by Specdesk${age >= 0 ? ` ${shortAge(age)} ago` : ''}` },
    ...(isGreen({ after: { outcome, output, at } })
      ? { label: 'Green', meaning: 'It passes.', tone: 'good' as const }
      : { ...OUTCOME_WORDS[outcome], tone: isRed(outcome) ? ('bad' as const) : ('quiet' as const) }),
  }
}

const runs = computed(() => {
  const { before, after } = reproduction.value ?? {}
  return [before && runOf('Before the fix', before), after && runOf('Latest run', after)].filter(
    (run) => !!run,
  )
})
</script>

<template>
  <UiNotice v-if="!reproduction" tone="quiet">{{ proofInWords(null) }}</UiNotice>
  <template v-else>
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <UiNotice v-else-if="file && !file.isUnaltered" tone="bad">
      The test {{ file.content === null ? 'is gone' : 'has changed' }} since Specdesk ran it.
    </UiNotice>
    <div class="card" role="group" aria-label="Reproduction">
      <div class="row head">
        <code class="truncated">{{ reproduction.path }}</code>
        <code class="quiet truncated grows">{{ commandLine(reproduction.argv) }}</code>
        <UiButton plain icon="play" :disabled="proof.verifying.has(spec.path)" @click="proof.verify(spec)">
          {{ proof.verifying.has(spec.path) ? 'Running…' : 'Run with the Checks' }}
        </UiButton>
      </div>
      <details v-for="run in runs" :key="run.when">
        <summary class="row">
          <b>{{ run.when }}</b>
          <UiBadge :tone="run.tone">{{ run.label }}</UiBadge>
          <span class="truncated grows">{{ run.meaning }}</span>
          <span class="quiet">{{ run.seen }}</span>
        </summary>
        <pre class="output" tabindex="0">{{ run.output || 'It printed nothing.' }}</pre>
      </details>
      <pre v-if="file?.content" tabindex="0" aria-label="The test's code">{{ file.content }}</pre>
    </div>
  </template>
</template>

<style scoped>
.card {
  overflow: hidden;
  border: var(--hairline);
  border-radius: var(--radius);
}
.card > * + * {
  border-top: var(--hairline);
}
.row {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 34px;
  padding: 0 12px;
}
.head {
  padding-right: 4px;
}
.head,
.output {
  background: var(--side);
}
.grows {
  flex: 1;
}
summary {
  cursor: pointer;
}
b {
  width: 96px;
  font-weight: 550;
}
code,
pre {
  font-size: var(--size-small);
}
pre {
  margin: 0;
  padding: 8px 12px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
