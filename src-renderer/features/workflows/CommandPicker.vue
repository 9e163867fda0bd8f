<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { useSpecWorkflow } from './store'

const workflow = useSpecWorkflow()
</script>

<template>
  <UiDialog v-if="workflow.choosing" title="Run a custom command" @dismiss="workflow.choosing = false">
    <button
      v-for="command in workflow.commands"
      :key="command.label"
      class="command"
      :title="command.tooltip"
      @click="workflow.run(command)"
    >
      <strong>{{ command.label }}</strong>
      <code class="quiet truncated">{{ command.text }}</code>
    </button>
    <template #actions><UiButton @click="workflow.choosing = false">Cancel</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.command {
  display: grid;
  width: 100%;
  padding: 6px 10px;
  border-radius: var(--radius);
}
.command:hover {
  background: var(--hover);
}
code {
  font-size: var(--size-small);
}
</style>
