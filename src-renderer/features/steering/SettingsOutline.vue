<script setup lang="ts">
import { computed } from 'vue'
import type { SettingsSummary } from '@core/steering/settings-summary'
import { plural } from '@core/words'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'

const { summary } = defineProps<{ summary: SettingsSummary }>()
defineEmits<{ edit: [] }>()

const sections = computed(() =>
  [
    {
      title: 'MCP servers',
      lines: summary.servers.map(({ name, remote }) => [name, remote ? 'Remote' : 'A local program']),
    },
    { title: 'Hooks', lines: summary.hooks.map(({ event, count }) => [event, plural(count, 'hook')]) },
    { title: 'Settings', lines: summary.keys.map((key) => [key, '']) },
  ].filter(({ lines }) => lines.length > 0),
)
</script>

<template>
  <div class="scroller">
    <div class="outline">
      <UiNotice :tone="summary.problem ? 'bad' : 'quiet'">
        {{
          summary.problem ?? 'A settings file can hold keys and tokens, so only the names in it are shown.'
        }}
        <template #actions
          ><UiButton icon="go-to-file" @click="$emit('edit')">Open in Editor</UiButton></template
        >
      </UiNotice>
      <section v-for="{ title, lines } in sections" :key="title" :aria-label="title">
        <h2>{{ title }}</h2>
        <p v-for="([name, note], index) in lines" :key="index">
          <code>{{ name }}</code>
          <span class="quiet">{{ note }}</span>
        </p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow-y: auto;
}
.outline {
  display: grid;
  gap: 24px;
  max-width: 768px;
  margin: 0 auto;
  padding: 24px;
}
h2 {
  margin-bottom: 8px;
  font-size: 17px;
  font-weight: 600;
}
p {
  display: flex;
  justify-content: space-between;
  gap: 16px;
  padding: 8px 0;
  border-top: var(--hairline);
  overflow-wrap: anywhere;
}
</style>
