<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue'
import type { CapabilitySummary } from '@core/living/reports'
import { api } from '@renderer/app/api'
import UiIcon from '@renderer/ui/UiIcon.vue'
import LivingPane from './LivingPane.vue'
import { useLiving } from './store'

const { capability } = defineProps<{ capability: CapabilitySummary }>()

const living = useLiving()
const report = shallowRef<Awaited<ReturnType<typeof api.living.coverage>>[number]>()

// The summary is new whenever a file has changed.
watchEffect(async () => {
  const asked = capability
  const [answer] = await api.living.coverage({ capability: asked.spec })
  if (asked === capability) report.value = answer
})
</script>

<template>
  <LivingPane v-if="report">
    <p v-if="report.hasCoverage" class="lead quiet">
      Covered means that its test exists. Whether the test passes is not checked here.
    </p>
    <p v-else class="lead quiet">
      <span
        >To map requirements to tests, write <code>{{ report.coverage }}</code> with lines such as
        <code>- Its heading → tests/its.test.ts</code>.</span
      >
    </p>
    <ul aria-label="Coverage">
      <li v-for="{ id, line, covered, tests } in report.requirements" :key="line">
        <UiIcon :icon="covered ? 'pass' : 'circle-large'" :tone="covered ? 'good' : 'quiet'" />
        <button @click="living.open(capability.spec, undefined, line)">{{ id }}</button>
        <div class="quiet">
          <div v-for="({ reference, exists }, index) in tests" :key="index">
            <code>{{ reference }}</code> <span v-if="!exists" class="missing">is missing</span>
          </div>
          <template v-if="tests.length === 0">No test</template>
        </div>
      </li>
    </ul>
  </LivingPane>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto 1fr 1fr;
  align-items: start;
  gap: 10px;
  padding: 9px 0;
  border-top: var(--hairline);
}
li > .icon {
  margin-top: 2px;
}
code {
  font-size: var(--size-small);
}
.missing {
  color: var(--bad);
}
</style>
