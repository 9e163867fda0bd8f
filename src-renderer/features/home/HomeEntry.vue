<script setup lang="ts">
import { useNavigation } from '@renderer/app/navigation'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useNeeds } from './needs'

const navigation = useNavigation()
const needs = useNeeds()
</script>

<template>
  <button
    :aria-current="navigation.place.page === 'home' ? 'page' : undefined"
    @click="navigation.go({ page: 'home' })"
  >
    <UiIcon icon="inbox" />
    <span class="name">Home</span>
    <UiBadge v-if="needs.rows.length > 0" tone="attention">
      {{ needs.rows.length }} {{ needs.rows.length === 1 ? 'needs' : 'need' }} you
    </UiBadge>
  </button>
</template>

<style scoped>
button {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  height: 29px;
  margin: 0 8px;
  padding: 0 8px;
  border-radius: var(--radius);
}
button:hover {
  background: var(--hover);
}
button[aria-current] {
  background: var(--selected);
  font-weight: 600;
}
.name {
  flex: 1;
}
</style>
