<script setup lang="ts">
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import { api } from './api'
import { useRecentFolders } from './recent-folders'

const recent = useRecentFolders()
</script>

<template>
  <main class="welcome">
    <div class="column">
      <h1>Specdesk</h1>
      <p class="lead quiet">
        Review what an AI specified, run the next step, and see what the run really did.
      </p>
      <div class="actions">
        <UiButton primary icon="folder-opened" @click="api.desktop.pickFolder()">Open Folder…</UiButton>
        <UiButton @click="api.desktop.openSample()">Try the Sample</UiButton>
        <span class="quiet">or drop a folder here</span>
      </div>
      <section v-if="recent.length > 0" aria-labelledby="recent">
        <h2 id="recent" class="caption">Recent</h2>
        <button
          v-for="{ root, name } in recent"
          :key="root"
          class="folder"
          @click="api.desktop.open({ path: root })"
        >
          <UiIcon icon="folder" tone="quiet" />
          <strong>{{ name }}</strong>
          <span class="quiet truncated">{{ root }}</span>
        </button>
      </section>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  height: 100%;
  overflow-y: auto;
}
.column {
  max-width: 520px;
  margin: 22vh auto 40px;
}
h1 {
  font-size: 32px;
  font-weight: 650;
  letter-spacing: -0.02em;
}
.lead {
  margin-top: 4px;
  font-size: 16px;
}
.actions {
  display: flex;
  align-items: center;
  gap: 10px;
  margin: 24px 0 44px;
}
h2 {
  padding-bottom: 8px;
}
.folder {
  display: flex;
  align-items: center;
  gap: 9px;
  width: 100%;
  height: 38px;
  padding: 0 4px;
  border-top: var(--hairline);
  white-space: nowrap;
}
.folder:hover {
  background: var(--hover);
}
strong {
  font-weight: 550;
}
</style>
