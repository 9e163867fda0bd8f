<script setup lang="ts">
import type { WritingFinding } from '@core/checks/writing'
import UiIcon from '@renderer/ui/UiIcon.vue'

defineProps<{ findings: WritingFinding[] }>()
</script>

<template>
  <div v-if="findings.length > 0" class="advice" role="status" aria-label="Writing check">
    <div v-for="{ rule, words, reason, fix } in findings" :key="rule + words" class="finding">
      <UiIcon icon="lightbulb" tone="quiet" class="mark" />
      <span>
        <span v-if="words" class="words">{{ words }}</span> {{ reason }}. <span class="quiet">{{ fix }}</span>
      </span>
    </div>
  </div>
</template>

<style scoped>
.advice {
  display: grid;
  gap: 2px;
  line-height: 20px;
}
.finding {
  display: flex;
  gap: 8px;
}
.mark {
  margin-top: 3px;
}
.words {
  text-decoration: underline wavy var(--attention) 1px;
  text-underline-offset: 3px;
}
</style>
