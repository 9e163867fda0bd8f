<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Spec } from '@core/specs/spec'
import { dayLabel } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useSession } from '@renderer/app/session'
import { ensureTrust } from '@renderer/app/trust'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import RequirementChanges from './RequirementChanges.vue'

const { spec } = defineProps<{ spec: Spec }>()

const session = useSession()
const chosen = ref<string>()
const within = ref(true)
const path = () => (session.workspace?.trusted ? spec.path : undefined)

const log = useLiveQuery(path, (folder) => api.history.commits({ spec: folder }))
const {
  value: changes,
  error,
  reload,
} = useLiveQuery(path, (folder) =>
  api.history.changes({ spec: folder, commit: chosen.value, within: Boolean(chosen.value) && within.value }),
)
watch([chosen, within], reload)

const commit = computed(() => log.value.value?.find(({ hash }) => hash === chosen.value))
</script>

<template>
  <UiEmpty v-if="!session.workspace?.trusted" icon="history" title="History comes from git">
    Git runs only in a folder that you trust.
    <template #actions><UiButton @click="ensureTrust">Trust and Show History</UiButton></template>
  </UiEmpty>
  <UiEmpty v-else-if="error" icon="history" title="No history to show">{{ error }}</UiEmpty>
  <section v-else-if="changes" class="history" aria-label="History">
    <div>
      <header>
        <h2 class="truncated">{{ commit?.subject ?? 'Since the last commit' }}</h2>
        <template v-if="commit">
          <UiButton :plain="!within" :aria-pressed="within" @click="within = true">In This Commit</UiButton>
          <UiButton :plain="within" :aria-pressed="!within" @click="within = false">Since Then</UiButton>
        </template>
      </header>
      <RequirementChanges :changes="changes" :is-current="!commit || !within" />
    </div>
    <nav aria-label="Commits">
      <h2 class="caption">Commits</h2>
      <button :aria-current="!chosen || undefined" @click="chosen = undefined">Not committed yet</button>
      <button
        v-for="{ hash, subject, author, date } in log.value.value"
        :key="hash"
        :aria-current="hash === chosen || undefined"
        @click="chosen = hash"
      >
        <span class="truncated">{{ subject }}</span>
        <small class="quiet truncated"
          >{{ author }} · {{ dayLabel(Date.parse(date), Date.now()) }} · {{ hash.slice(0, 7) }}</small
        >
      </button>
    </nav>
  </section>
</template>

<style scoped>
.history {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 740px) 220px;
  align-content: start;
  justify-content: center;
  gap: 32px;
  min-height: 0;
  padding: 18px 16px 110px 28px;
  overflow-y: auto;
}
header {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 28px;
  margin-bottom: 10px;
}
header h2 {
  flex: 1;
  font-size: 18px;
  font-weight: 620;
}
nav h2 {
  padding: 8px;
}
nav button {
  display: grid;
  width: 100%;
  padding: 5px 8px;
  border-radius: var(--radius);
}
nav button:hover {
  background: var(--hover);
}
nav button[aria-current] {
  background: var(--selected);
}
small {
  font-size: var(--size-small);
}
@container page (width < 640px) {
  .history {
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
}
</style>
