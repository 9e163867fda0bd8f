<script setup lang="ts">
import { useCommands } from '@renderer/app/commands'
import UiIcon from '@renderer/ui/UiIcon.vue'

const commands = useCommands()
</script>

<template>
  <button aria-label="Settings" title="Settings" @click="commands.run('settings.open')">
    <UiIcon icon="gear" />
  </button>
</template>
