<script setup lang="ts">
import { useCommands } from '@renderer/app/commands'
import UiIcon from '@renderer/ui/UiIcon.vue'

const commands = useCommands()
</script>

<template>
  <button aria-label="Workflow Builder" title="Workflow Builder" @click="commands.run('workflows.builder')">
    <UiIcon icon="type-hierarchy" />
  </button>
</template>
