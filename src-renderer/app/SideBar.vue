<script setup lang="ts">
import { computed } from 'vue'
import type { MenuItem } from '../ui/menu'
import UiIcon from '../ui/UiIcon.vue'
import UiMenu from '../ui/UiMenu.vue'
import { api } from './api'
import FeatureRegion from './FeatureRegion.vue'
import { useRecentFolders } from './recent-folders'
import { useSession } from './session'
import { useSidebar } from './sidebar'

const session = useSession()
const recent = useRecentFolders()
const sidebar = useSidebar()

const folderMenu = computed<MenuItem[]>(() => [
  ...recent.value
    .filter(({ root }) => root !== session.workspace?.root)
    .map(({ root, name }) => ({ label: name, icon: 'folder', run: () => api.desktop.open({ path: root }) })),
  { label: 'Open Folder…', icon: 'folder-opened', separated: true, run: () => api.desktop.pickFolder() },
  { label: 'Open the Sample', icon: 'beaker', run: () => api.desktop.openSample() },
])
</script>

<template>
  <aside class="sidebar" aria-label="Sidebar" data-area="[role=tree]">
    <header>
      <UiMenu :items="folderMenu">
        <button class="folder" :title="session.workspace?.root">
          <span class="truncated">{{ session.workspace?.name }}</span>
          <UiIcon icon="chevron-down" tone="quiet" />
        </button>
      </UiMenu>
      <FeatureRegion region="sidebar.actions" />
    </header>
    <FeatureRegion region="sidebar.top" />
    <div v-if="sidebar.views.length > 1" class="views" role="group" aria-label="Views">
      <button
        v-for="one in sidebar.views"
        :key="one.label"
        :aria-pressed="one === sidebar.view"
        @click="sidebar.show(one.label)"
      >
        {{ one.label }}
      </button>
    </div>
    <component :is="sidebar.view?.component" class="view" />
  </aside>
</template>

<style scoped>
.sidebar {
  display: flex;
  flex-direction: column;
  gap: 7px;
  border-right: var(--hairline);
  background: var(--side);
}
header {
  display: flex;
  align-items: center;
  padding: 13px 11px 0 16px;
}
.folder {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  margin-right: auto;
  font-size: 14px;
  font-weight: 600;
}
.views {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  margin: 2px 12px 0;
  padding: 2px;
  border-radius: 8px;
  background: var(--selected);
}
.views button {
  height: 24px;
  border-radius: var(--radius);
  color: var(--quiet);
  text-align: center;
}
.views [aria-pressed='true'] {
  background: var(--page);
  color: var(--text);
  font-weight: 550;
}
.view {
  flex: 1;
  min-height: 0;
}
</style>
