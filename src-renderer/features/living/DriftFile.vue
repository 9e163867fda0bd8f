<script setup lang="ts">
import { computed, ref } from 'vue'
import { nameOf } from '@core/paths'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useSpecs } from '../specs/store'

const { commit, file, open } = defineProps<{
  commit: string
  file: string
  feature: string | null
  open: boolean
}>()

const LINE_LIMIT = 2000
const KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'quiet' }

const specs = useSpecs()
const expanded = ref(open)
const { value: patch, error } = useLiveQuery(
  () => (expanded.value ? file : undefined),
  () => api.living.driftPatch({ commit, file }),
)
const lines = computed(() => patch.value?.trimEnd().split(/\r?\n/) ?? [])
</script>

<template>
  <div class="file">
    <div class="head">
      <button :aria-expanded="expanded" @click="expanded = !expanded">
        <UiIcon :icon="expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />
        <code>{{ file }}</code>
      </button>
      <UiButton v-if="feature" plain @click="specs.open(feature)">{{ nameOf(feature) }}</UiButton>
    </div>
    <p v-if="error" class="quiet">{{ error }}</p>
    <div v-else-if="lines.length > 0" class="patch">
      <div v-for="(line, index) in lines.slice(0, LINE_LIMIT)" :key="index" :class="KINDS[line.charAt(0)]">
        {{ line }}
      </div>
      <div v-if="lines.length > LINE_LIMIT" class="quiet">{{ lines.length - LINE_LIMIT }} more lines</div>
    </div>
  </div>
</template>

<style scoped>
.file {
  border-top: var(--hairline);
}
.head,
.head > [aria-expanded] {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-height: 36px;
}
.patch {
  margin-bottom: 12px;
  padding: 6px 0;
  border-radius: var(--radius);
  background: var(--side);
  font: var(--size-small) / 1.6 var(--font-mono);
}
.patch > div {
  padding: 0 10px;
  white-space: pre-wrap;
}
.added {
  background: var(--good-wash);
}
.removed {
  background: var(--bad-wash);
}
</style>
