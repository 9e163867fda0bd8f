<script setup lang="ts">
import { ref } from 'vue'
import { ADDONS, type AddonId } from '@core/addons/catalogue'
import { outcomeOf } from '@core/refusal'
import type { Api } from '@preload/bridge'
import { api } from '@renderer/app/api'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'

const { id, project } = defineProps<{
  id: AddonId
  project: string
  preview: Awaited<ReturnType<Api['addons']['preview']>>
}>()
const emit = defineEmits<{ close: [] }>()

const busy = ref(false)
const failure = ref<string>()

async function install() {
  busy.value = true
  const outcome = await outcomeOf(() => api.addons.install({ id, project }))
  busy.value = false
  if (outcome.ok) emit('close')
  else failure.value = outcome.message
}
</script>

<template>
  <UiDialog :title="`Install “${ADDONS[id].name}”?`" :width="660" @dismiss="emit('close')">
    <p class="quiet">Nothing is downloaded. Open a file to read what it will hold.</p>
    <div class="changes">
      <h3 class="caption">Writes</h3>
      <details v-for="{ path, text, replaces } in preview.changes" :key="path">
        <summary>
          <code>{{ path }}</code> <span v-if="replaces" class="quiet">replaces the one that is there</span>
        </summary>
        <pre>{{ text }}</pre>
      </details>
      <h3 v-if="preview.calls.length > 0" class="caption">Runs</h3>
      <code v-for="(args, index) in preview.calls" :key="index">specify {{ args.join(' ') }}</code>
      <p v-for="effect in preview.effects" :key="effect" class="quiet">{{ effect }}.</p>
    </div>
    <UiNotice v-if="failure" tone="bad">{{ failure }}</UiNotice>
    <template #actions>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton primary :disabled="busy" @click="install">{{ busy ? 'Installing…' : 'Install' }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.changes {
  display: grid;
  gap: 4px;
}
h3:not(:first-child) {
  margin-top: 10px;
}
summary {
  cursor: pointer;
}
code,
pre {
  font: var(--size-small) / 1.6 var(--font-mono);
}
pre {
  margin: 4px 0;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--side);
  white-space: pre-wrap;
}
</style>
