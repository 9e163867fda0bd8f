<script setup lang="ts">
import { nameOf } from '@core/paths'
import type { Trace } from '@core/record/overview'
import UiBadge from '@renderer/ui/UiBadge.vue'
import { useOpenSpec } from '../viewer/store'
import EvidenceMark from './EvidenceMark.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'

/** Without `withTests`, no run has said anything of tests, so their lack is not remarked on. */
defineProps<{ traces: Trace[]; withTests: boolean }>()

const open = useOpenSpec()

const testFilesOf = ({ tests }: Trace) => [
  ...new Set(tests.map((test) => nameOf(test.split('::')[0] ?? test))),
]
</script>

<template>
  <ul class="rows">
    <li v-for="trace in traces" :key="trace.id">
      <button v-if="trace.source" class="id" @click="open.show(trace.source.file, trace.source.line)">
        <code>{{ trace.id }}</code>
      </button>
      <code v-else class="id">{{ trace.id }}</code>
      <span class="main">
        <UiCodeText :text="trace.title ?? ''" />{{ ' '
        }}<code class="quiet">{{ trace.tasks.join(' ') }}</code>
      </span>
      <template v-if="trace.tests.length > 0">
        <span class="tests" :title="trace.tests.join('\n')">
          <code v-for="file in testFilesOf(trace)" :key="file">{{ file }}</code>
        </span>
        <EvidenceMark v-if="trace.evidence" :evidence="trace.evidence" />
      </template>
      <template v-else>
        <UiBadge v-if="trace.tasks.length === 0" :tone="withTests ? 'attention' : 'quiet'">No task</UiBadge>
        <UiBadge v-if="withTests" tone="attention">No test</UiBadge>
      </template>
    </li>
  </ul>
</template>

<style scoped>
.id {
  flex: none;
  min-width: 60px;
  max-width: 26%;
  color: var(--quiet);
}
button.id:hover {
  color: var(--accent);
}
.tests {
  display: grid;
  max-width: 32%;
  color: var(--quiet);
  text-align: end;
}
</style>
