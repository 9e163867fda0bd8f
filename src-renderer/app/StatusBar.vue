<script setup lang="ts">
import UiIcon from '../ui/UiIcon.vue'
import { useCommands } from './commands'
import FeatureRegion from './FeatureRegion.vue'
import { useSession } from './session'

const session = useSession()
const pinned = useCommands()
  .all.filter(({ statusBarOrder }) => statusBarOrder)
  .sort((a, b) => Number(a.statusBarOrder) - Number(b.statusBarOrder))
</script>

<template>
  <footer class="status-bar quiet" data-area="button">
    <span v-if="session.workspace?.branch"><UiIcon icon="git-branch" />{{ session.workspace.branch }}</span>
    <FeatureRegion region="status.start" />
    <span class="gap" />
    <FeatureRegion region="status.end" />
    <button
      v-for="{ id, title, icon = '', run } in pinned"
      :key="id"
      :aria-label="title"
      :title="title"
      @click="run()"
    >
      <UiIcon :icon="icon" />
    </button>
  </footer>
</template>

<style scoped>
.status-bar {
  display: flex;
  align-items: center;
  gap: 18px;
  height: 26px;
  padding: 0 14px;
  border-top: var(--hairline);
  background: var(--side);
  font-size: var(--size-small);
  white-space: nowrap;
}
.status-bar > :deep(*) {
  display: flex;
  align-items: center;
  gap: 4px;
}
.gap {
  flex: 1;
}
</style>
