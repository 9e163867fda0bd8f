<script setup lang="ts">
import { isAgentNode, labelOf, type WorkflowDefinition, type WorkflowNode } from '@core/workflows/definition'
import UiButton from '@renderer/ui/UiButton.vue'
import HookList from './HookList.vue'
import PromptEditor from './PromptEditor.vue'
import { typedIn, useBuilder } from './store'

defineProps<{ definition: WorkflowDefinition; node: WorkflowNode }>()

const builder = useBuilder()

const tickedIn = ({ target }: Event) => (target as HTMLInputElement).checked || undefined
</script>

<template>
  <section class="form" aria-label="Selected node">
    <header>
      <h2 class="truncated">{{ labelOf(node) }}</h2>
      <UiButton
        icon="arrow-up"
        label="Move Earlier"
        :disabled="builder.selected === 0"
        @click="builder.move(builder.selected, builder.selected - 1)"
      />
      <UiButton
        icon="arrow-down"
        label="Move Later"
        :disabled="node === builder.nodes.at(-1)"
        @click="builder.move(builder.selected, builder.selected + 1)"
      />
      <UiButton icon="trash" label="Remove Node" :disabled="!builder.canRemove" @click="builder.remove()" />
    </header>
    <div class="fields">
      <label>
        <span class="caption">Label</span>
        <input :value="node.label" @input="builder.changeNode({ label: typedIn($event) })" />
      </label>
      <label>
        <span class="caption">Step name</span>
        <input
          :value="node.name"
          spellcheck="false"
          @input="builder.changeNode({ name: typedIn($event) ?? '' })"
        />
      </label>
      <label v-if="node.kind === 'author'">
        <span class="caption">Document</span>
        <input
          :value="node.file"
          placeholder="None: an action"
          spellcheck="false"
          @input="builder.changeNode({ file: typedIn($event) })"
        />
      </label>
      <label v-if="node.kind === 'control' && (node.action === 'commit' || node.action === 'pull-request')">
        <span class="caption">Title</span>
        <input
          :value="node.title"
          placeholder="The spec's title"
          @input="builder.changeNode({ title: typedIn($event) })"
        />
      </label>
    </div>
    <div class="options">
      <label class="option">
        <input
          type="checkbox"
          :checked="node.skipWhenSmall"
          @change="builder.changeNode({ skipWhenSmall: tickedIn($event) })"
        />
        Skip for a small change
      </label>
      <label v-if="node.kind === 'author'" class="option">
        <input
          type="checkbox"
          :checked="node.workers"
          @change="builder.changeNode({ workers: tickedIn($event) })"
        />
        Share large work among workers
      </label>
    </div>
    <HookList when="before" :hooks="node.before ?? []" />
    <PromptEditor v-if="isAgentNode(node)" :definition="definition" :node="node" />
    <HookList when="after" :hooks="node.after ?? []" />
  </section>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: minmax(0, 820px);
  gap: 14px;
  align-content: start;
  padding: 14px 24px 40px;
  overflow-y: auto;
}
header,
.option {
  display: flex;
  align-items: center;
  gap: 4px;
}
h2 {
  flex: 1;
  font-size: 16px;
  font-weight: 650;
}
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 10px;
}
.options {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 18px;
}
</style>
