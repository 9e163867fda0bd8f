<script setup lang="ts">
import { computed } from 'vue'
import { nameOf } from '@core/paths'
import { documentFolderOf } from '@core/steering/layouts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import EditButton from '../document/EditButton.vue'
import SteeringContent from './SteeringContent.vue'
import { addressOf, isDocument, useSteering } from './store'

const steering = useSteering()
const place = computed(() =>
  steering.shown && isDocument(steering.shown) ? documentFolderOf(steering.shown.path) : undefined,
)
</script>

<template>
  <div v-if="steering.shown" class="page">
    <header>
      <h1 class="page-title">{{ nameOf(steering.shown.path) }}</h1>
      <span class="address quiet truncated">{{ addressOf(steering.shown) }}</span>
      <UiButton v-if="place" icon="sparkle" @click="steering.form = { path: steering.shown.path }"
        >Refine…</UiButton
      >
      <EditButton />
      <UiMenu :items="steering.menuOf(steering.shown)" align="end">
        <UiButton icon="ellipsis" label="More actions" />
      </UiMenu>
    </header>
    <UiNotice v-if="place?.instead" class="notice">
      {{ place.readBy }} does not load {{ place.folder }}. Move this document to {{ place.instead }}.
    </UiNotice>
    <SteeringContent :key="addressOf(steering.shown)" :file="steering.shown" />
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  height: 100%;
}
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  height: 61px;
  padding: 0 24px;
  border-bottom: var(--hairline);
}
h1 {
  white-space: nowrap;
}
.address {
  flex: 1;
  margin-left: 4px;
}
.page > .notice {
  margin: 12px 24px 0;
}
</style>
