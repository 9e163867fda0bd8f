<script setup lang="ts">
import { computed, onMounted, ref, shallowRef } from 'vue'
import type { SettingEntry } from '@core/settings/catalogue'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'
import UiNotice from '@renderer/ui/UiNotice.vue'
import SettingRow from './SettingRow.vue'

const session = useSession()
const entries = shallowRef<SettingEntry[]>([])
const filter = ref('')
onMounted(async () => (entries.value = await api.settings.list()))

const shown = computed(() =>
  entries.value.filter(({ key, label, description }) =>
    `${key} ${label} ${description}`.toLowerCase().includes(filter.value.trim().toLowerCase()),
  ),
)
</script>

<template>
  <div class="settings">
    <header>
      <h1 class="page-title">Settings</h1>
      <input v-model="filter" type="search" aria-label="Filter settings" placeholder="Filter" />
    </header>
    <div class="scroller">
      <div v-if="session.workspace" class="column">
        <UiNotice v-for="problem in session.workspace.problems" :key="problem" tone="bad">{{
          problem
        }}</UiNotice>
        <SettingRow
          v-for="entry in shown"
          :key="entry.key"
          :entry="entry"
          :value="session.workspace.settings[entry.key]"
          :origin="session.workspace.sources[entry.key]"
        />
        <p v-if="filter && shown.length === 0" class="quiet">No setting matches. Try another word.</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100%;
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 14px 24px;
  border-bottom: var(--hairline);
}
input {
  width: 220px;
  padding-block: 4px;
}
.scroller {
  overflow-y: auto;
}
.column {
  max-width: 820px;
  margin: 0 auto;
  padding: 12px 24px 48px;
}
</style>
