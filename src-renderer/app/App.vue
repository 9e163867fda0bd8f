<script setup lang="ts">
import { api, bridge } from './api'
import ConfirmDialog from './ConfirmDialog.vue'
import DeskShell from './DeskShell.vue'
import { useSession } from './session'
import ToastList from './ToastList.vue'
import WelcomeScreen from './WelcomeScreen.vue'

defineOptions({ name: 'SpecdeskApp' })

const session = useSession()

async function openDropped({ dataTransfer }: DragEvent) {
  const paths = Array.from(dataTransfer?.files ?? [], (file) => bridge.pathOf(file))
  for (const path of paths.filter(Boolean)) await api.desktop.open({ path })
}
</script>

<template>
  <div class="window" @dragover.prevent @drop.prevent="openDropped">
    <ToastList />
    <DeskShell v-if="session.workspace" />
    <WelcomeScreen v-else />
    <ConfirmDialog />
  </div>
</template>

<style scoped>
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
