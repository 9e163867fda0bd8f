<script setup lang="ts">
import { computed, watch } from 'vue'
import { joinPath } from '@core/paths'
import { proofInWords, type Observation } from '@core/red-check/bug'
import { isRed, OUTCOME_WORDS } from '@core/red-check/outcome'
import { commandLine } from '@core/runs/command-line'
import type { Spec } from '@core/specs/spec'
import { shortAge } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useProof } from '../proof/store'
import ReproductionCode from './ReproductionCode.vue'

const { spec } = defineProps<{ spec: Spec }>()

const proof = useProof()
const reproduction = computed(() => spec.record?.reproduction ?? null)
const {
  value: file,
  error,
  reload,
} = useLiveQuery(
  () => (reproduction.value ? joinPath(spec.project, reproduction.value.path) : undefined),
  () => api.proof.reproduction({ spec: spec.path }),
)
watch(() => reproduction.value?.digest, reload)

function runOf(when: string, { outcome, output, at }: Observation) {
  const age = Date.now() - Date.parse(at)
  return {
    ...{ when, output, seen: `Run by Specdesk${age >= 0 ? ` ${shortAge(age)} ago` : ''}` },
    ...(outcome === 'passed'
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
          <UiIcon icon="chevron-right" tone="quiet" class="chevron" />
          <b>{{ run.when }}</b>
          <UiBadge :tone="run.tone">{{ run.label }}</UiBadge>
          <span class="truncated grows">{{ run.meaning }}</span>
          <span class="quiet">{{ run.seen }}</span>
        </summary>
        <pre tabindex="0">{{ run.output || 'It printed nothing.' }}</pre>
      </details>
      <ReproductionCode
        v-if="file?.content"
        :key="reproduction.path"
        :path="reproduction.path"
        :content="file.content"
      />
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
pre {
  background: var(--side);
}
.grows {
  flex: 1;
}
summary {
  cursor: pointer;
}
[open] .chevron {
  rotate: 90deg;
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
  max-height: 320px;
  overflow-y: auto;
  margin: 0;
  padding: 8px 12px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
