<script setup lang="ts">
import { computed } from 'vue'
import type { Hook } from '@core/workflows/definition'
import UiButton from '@renderer/ui/UiButton.vue'
import { typedIn, useBuilder } from './store'

const KINDS = { run: 'Shell command', prompt: 'Prompt', command: 'Agent command' }

const { when, hooks } = defineProps<{ when: 'before' | 'after'; hooks: Hook[] }>()

const builder = useBuilder()
const rows = computed(() => hooks.flatMap((hook) => Object.entries<string>(hook)))

const replace = (next: Hook[]) => builder.changeNode({ [when]: next.length > 0 ? next : undefined })
const set = (index: number, kind = 'run', text = '') => replace(hooks.with(index, { [kind]: text } as Hook))
</script>

<template>
  <div class="hooks" role="group" :aria-label="`Hooks ${when}`">
    <div class="row">
      <h3 class="caption">Hooks {{ when }}</h3>
      <UiButton icon="add" :label="`Add a Hook ${when}`" @click="replace([...hooks, { run: '' }])" />
    </div>
    <div v-for="([kind, text], index) in rows" :key="index" class="row">
      <select aria-label="Kind of hook" :value="kind" @change="set(index, typedIn($event), text)">
        <option v-for="(label, value) in KINDS" :key="value" :value="value">{{ label }}</option>
      </select>
      <textarea
        aria-label="Hook"
        rows="1"
        :placeholder="kind === 'prompt' ? 'What the agent should do' : 'The command to run'"
        spellcheck="false"
        :value="text"
        @input="set(index, kind, typedIn($event))"
      />
      <UiButton icon="close" label="Remove Hook" @click="replace(hooks.toSpliced(index, 1))" />
    </div>
  </div>
</template>

<style scoped>
.hooks {
  display: grid;
  gap: 4px;
  padding-top: 8px;
  border-top: var(--hairline);
}
.row {
  display: flex;
  align-items: center;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 6px;
}
select {
  flex: none;
  width: 150px;
}
textarea {
  flex: 1 160px;
  field-sizing: content;
  font-family: var(--font-mono);
}
</style>
