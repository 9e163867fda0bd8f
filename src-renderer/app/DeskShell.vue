<script setup lang="ts">
import { computed, type Component } from 'vue'
import { useCommands } from './commands'
import FeatureRegion from './FeatureRegion.vue'
import { features } from './features'
import { useNavigation } from './navigation'
import SideBar from './SideBar.vue'
import StatusBar from './StatusBar.vue'

useCommands()
const navigation = useNavigation()
const pages = new Map<string, Component>(features.flatMap((feature) => Object.entries(feature.pages ?? {})))
const page = computed(() => pages.get(navigation.place.page) ?? pages.get('home'))
</script>

<template>
  <div class="shell">
    <SideBar />
    <div class="work">
      <main data-area=".scroller, [contenteditable]"><component :is="page" /></main>
      <FeatureRegion region="window.panel" />
    </div>
    <StatusBar class="status" />
    <FeatureRegion region="window.overlays" />
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: minmax(0, 1fr) auto / clamp(216px, 24vw, 272px) minmax(0, 1fr);
  height: 100%;
}
.work {
  display: flex;
  flex-direction: column;
}
main {
  flex: 1;
  min-height: 0;
  container: page / inline-size;
}
.status {
  grid-column: 1 / -1;
}
</style>
