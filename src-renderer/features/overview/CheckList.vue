<script setup lang="ts">
import type { Check } from '@core/record/notes'
import { outcomeOfCheck } from '@core/record/overview'
import type { Mark } from '@renderer/ui/tone'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'

defineProps<{ checks: Check[] }>()

/** Green is kept for what was really run. */
const MARKS: Record<ReturnType<typeof outcomeOfCheck>, Mark> = {
  passed: { icon: 'pass-filled', tone: 'good' },
  claimed: { icon: 'comment', tone: 'quiet' },
  warned: { icon: 'warning', tone: 'attention' },
  failed: { icon: 'error', tone: 'bad' },
}
const WITNESSES = { specdesk: 'run by Specdesk', script: 'run by a script' }
</script>

<template>
  <ul class="rows">
    <li v-for="(check, index) in checks" :key="index">
      <UiIcon v-bind="MARKS[outcomeOfCheck(check)]" class="mark" />
      <div class="main">
        <UiCodeText :text="check.what" />
        <template v-if="check.exitCode"> · failed with exit code {{ check.exitCode }}</template>
        <p v-if="check.result" class="detail quiet">{{ check.result }}</p>
        <p v-for="warning in check.warnings" :key="warning" class="detail quiet">Warning: {{ warning }}</p>
      </div>
      <code v-if="check.command" class="command">{{ check.command }}</code>
      <span class="aside witness">{{ check.ranBy ? WITNESSES[check.ranBy] : 'reported by the agent' }}</span>
    </li>
  </ul>
</template>

<style scoped>
.mark {
  translate: 0 2px;
}
.detail {
  font-size: var(--size-control);
  white-space: pre-line;
}
.command {
  max-width: 34%;
  text-align: end;
}
.witness {
  width: 126px;
  text-align: end;
}
</style>
