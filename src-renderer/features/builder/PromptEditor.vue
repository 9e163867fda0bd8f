<script setup lang="ts">
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { outcomeOf } from '@core/refusal'
import { faultOf } from '@core/workflows/building'
import type { AgentNode, WorkflowDefinition } from '@core/workflows/definition'
import type { Api } from '@preload/bridge'
import { api } from '@renderer/app/api'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useSpecs } from '../specs/store'
import { typedIn, useBuilder } from './store'

const MARKS = '{{spec}} is the folder, {{file}} this document, and {{request}} the description.'

const { definition, node } = defineProps<{ definition: WorkflowDefinition; node: AgentNode }>()

const builder = useBuilder()
const specs = useSpecs()
const spec = ref<string>()
const preview = shallowRef<Awaited<ReturnType<Api['workflows']['preview']>>>()
const fault = ref<string>()
const active = computed(() => specs.all.filter(({ group }) => group === 'active'))

watchEffect((onCleanup) => {
  let isCurrent = true
  onCleanup(() => (isCurrent = false))
  const asked = { definition, node: node.name, spec: spec.value }
  void outcomeOf(() => api.workflows.preview(asked)).then((outcome) => {
    if (!isCurrent) return
    preview.value = outcome.ok ? outcome.value : undefined
    fault.value = outcome.ok ? undefined : (faultOf(definition)?.words ?? outcome.message)
  })
})

const commandsIn = (event: Event) => typedIn(event)?.match(/[^\s,/]+/g) ?? undefined
</script>

<template>
  <div class="prompt">
    <label>
      <span class="caption">Installed commands</span>
      <input
        :value="node.commands?.join(', ')"
        placeholder="Such as speckit.plan. The first that the project has is sent in place of the prompt"
        spellcheck="false"
        @change="builder.changeNode({ commands: commandsIn($event) })"
      />
    </label>
    <div class="row">
      <h3 class="caption">Prompt</h3>
      <UiButton v-if="preview?.stock && node.prompt" plain @click="builder.changeNode({ prompt: undefined })">
        Use Specdesk's
      </UiButton>
      <UiButton
        v-else-if="preview?.stock"
        plain
        icon="edit"
        @click="builder.changeNode({ prompt: preview.stock.trim() })"
      >
        Edit Specdesk's
      </UiButton>
    </div>
    <textarea
      aria-label="Prompt"
      spellcheck="false"
      :value="node.prompt"
      :placeholder="
        preview?.stock ? 'Specdesk’s own, shown below. Type here to replace it' : 'What the agent should do'
      "
      @input="builder.changeNode({ prompt: typedIn($event) })"
    />
    <p class="quiet small">
      {{
        preview?.command
          ? `This project has ${preview.command}, which is sent in place of the prompt.`
          : MARKS
      }}
    </p>
    <div class="row">
      <h3 class="caption">What {{ preview?.provider ?? 'the agent' }} gets</h3>
      <select v-model="spec" aria-label="Spec for the preview">
        <option :value="undefined">For an example spec</option>
        <option v-for="{ path, title } in active" :key="path" :value="path">For {{ title }}</option>
      </select>
    </div>
    <UiNotice v-if="fault" tone="quiet">The prompt shows once this is mended. {{ fault }}</UiNotice>
    <pre v-else role="region" aria-label="Exact prompt" tabindex="0">{{ preview?.text }}</pre>
  </div>
</template>

<style scoped>
.prompt {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding-top: 14px;
  border-top: var(--hairline);
}
.row {
  display: flex;
  align-items: center;
  flex-wrap: wrap;
  justify-content: space-between;
  min-height: 28px;
}
select {
  width: 220px;
  height: 28px;
  padding-block: 0;
}
textarea,
pre {
  max-height: 260px;
  font: var(--size-small) / 1.55 var(--font-mono);
}
textarea {
  min-height: 54px;
  field-sizing: content;
}
pre {
  margin: 0;
  padding: 10px 12px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--side);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.small {
  font-size: var(--size-small);
}
</style>
