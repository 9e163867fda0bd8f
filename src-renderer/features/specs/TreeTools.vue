<script setup lang="ts">
import { computed } from 'vue'
import { SORT_KEYS, SORTS } from '@core/specs/arrange'
import type { MenuItem } from '@renderer/ui/menu'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { useSpecTree } from './tree-store'

const tree = useSpecTree()

const sorts = computed<MenuItem[]>(() =>
  SORT_KEYS.map((key) => ({
    label: SORTS[key].label,
    icon: key === tree.sort ? 'check' : 'blank',
    run: () => (tree.sort = key),
  })),
)
const more: MenuItem[] = [
  { label: 'Collapse All', icon: 'collapse-all', run: () => tree.setAll(false) },
  { label: 'Expand All', icon: 'expand-all', run: () => tree.setAll(true) },
]
</script>

<template>
  <UiButton
    :icon="tree.filter ? 'filter-filled' : 'filter'"
    label="Filter Specs"
    :aria-expanded="tree.showsFilter"
    @click="tree.showsFilter ? tree.closeFilter() : tree.focus('filter')"
  />
  <UiMenu :items="sorts">
    <UiButton icon="sort-precedence" :label="`Sort: ${SORTS[tree.sort].label}`" />
  </UiMenu>
  <UiMenu :items="more"><UiButton icon="ellipsis" label="Collapse or Expand" /></UiMenu>
</template>
