<script setup lang="ts">
import { computed } from 'vue'
import type { Evidence } from '@core/approval/observed'
import UiBadge from '@renderer/ui/UiBadge.vue'

/** How a requirement's acceptance tests ended, before the work and after it. */
const { evidence } = defineProps<{ evidence: Evidence }>()

const NOW = { green: 'green now', failing: 'failing now', 'not-run': 'not run since' }

/** Green is kept for a change from red that this machine saw. */
const tone = computed(() => {
  if (evidence.now === 'failing') return 'bad'
  return evidence.now === 'green' && evidence.wasRed && evidence.isOwn ? 'good' : 'quiet'
})
const witness = computed(() =>
  [evidence.isOwn ? 'run by Specdesk' : 'run elsewhere', ...(evidence.frozen ? [] : ['not reviewed'])].join(
    ', ',
  ),
)
</script>

<template>
  <span class="evidence" :title="`Last run ${new Date(evidence.at).toLocaleString()}`">
    <UiBadge :tone="tone"
      >{{ evidence.wasRed ? 'Red before' : 'Not red before' }}, {{ NOW[evidence.now] }}</UiBadge
    >
    <span class="aside">{{ witness }}</span>
  </span>
</template>

<style scoped>
.evidence {
  display: flex;
  flex: none;
  align-items: baseline;
  gap: 10px;
}
</style>
