<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { labelOf } from '@core/workflows/definition'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import NodeChain from './NodeChain.vue'
import NodeForm from './NodeForm.vue'
import { typedIn, useBuilder } from './store'

const builder = useBuilder()
onMounted(builder.load)

const whereabouts = computed(() => {
  const { source, draft } = builder
  if (draft && draft.name !== source?.definition.name)
    return `Will be saved as .specdesk/workflows/${draft.name}.yml`
  const origin = source?.origin === 'settings' ? 'From the customWorkflows setting' : 'Built in'
  return source?.path ?? `${origin}. Change anything to start a copy of your own.`
})
</script>

<template>
  <div class="builder">
    <header>
      <div class="heading">
        <h1 class="page-title">Workflow Builder</h1>
        <p class="quiet truncated">{{ whereabouts }}</p>
      </div>
      <UiBadge v-if="builder.draft" tone="accent">Not saved</UiBadge>
      <select
        aria-label="Workflow"
        :value="builder.source?.definition.name"
        @change="builder.show(typedIn($event) ?? '')"
      >
        <option
          v-for="{ definition } in builder.catalogue.workflows"
          :key="definition.name"
          :value="definition.name"
        >
          {{ labelOf(definition) }}
        </option>
      </select>
      <UiButton v-if="builder.draft" @click="builder.discard()">Discard Changes</UiButton>
      <UiButton primary :disabled="!builder.draft" @click="builder.save()">Save</UiButton>
    </header>
    <div class="notices">
      <UiNotice v-for="problem in builder.catalogue.problems" :key="problem" tone="bad">{{
        problem
      }}</UiNotice>
      <UiNotice v-if="builder.error" tone="bad">{{ builder.error }}</UiNotice>
    </div>
    <div v-if="builder.shown" class="chain">
      <label>
        <span class="caption">Workflow name</span>
        <input
          :value="builder.shown.name"
          spellcheck="false"
          @input="builder.change({ name: typedIn($event) ?? '' })"
        />
      </label>
      <label>
        <span class="caption">Description</span>
        <textarea
          rows="2"
          :value="builder.shown.description"
          @input="builder.change({ description: typedIn($event) })"
        />
      </label>
      <NodeChain />
    </div>
    <NodeForm v-if="builder.shown && builder.node" :definition="builder.shown" :node="builder.node" />
  </div>
</template>

<style scoped>
.builder {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / clamp(220px, 30%, 320px) minmax(0, 1fr);
  height: 100%;
}
header {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: center;
  gap: 8px;
  padding: 12px 24px;
  border-bottom: var(--hairline);
}
.heading {
  flex: 1 200px;
  min-width: 0;
}
select {
  width: 180px;
  height: 28px;
  padding-block: 0;
}
.notices {
  display: grid;
  grid-column: 1 / -1;
  gap: 6px;
}
.notices:has(*) {
  padding: 10px 24px;
  border-bottom: var(--hairline);
}
.chain {
  display: grid;
  gap: 10px;
  align-content: start;
  padding: 16px 20px 32px 24px;
  overflow-y: auto;
  border-right: var(--hairline);
}
.builder :deep(label:not(.option)) {
  display: grid;
  gap: 4px;
  align-content: start;
}
@container page (width < 700px) {
  .heading {
    flex-basis: 100%;
  }
}
</style>
