<script setup lang="ts">
import type { Mark } from '@renderer/ui/tone'
import UiIcon from '@renderer/ui/UiIcon.vue'
import type { Row } from './rows'
import { useSpecTree } from './tree-store'

/** A row's state. Under the pointer, it gives way to the arrow that opens the row. */
defineProps<{ row: Row; mark: Mark }>()

const tree = useSpecTree()
</script>

<template>
  <UiIcon
    :icon="mark.icon"
    :tone="mark.tone"
    :spin="mark.spin"
    :class="{ state: row.expanded !== undefined }"
  />
  <UiIcon
    v-if="row.expanded !== undefined"
    class="arrow"
    :icon="row.expanded ? 'chevron-down' : 'chevron-right'"
    tone="quiet"
    :title="row.expanded ? 'Hide the documents' : 'Show the documents'"
    @click.stop="tree.toggle(row)"
  />
</template>

<style scoped>
.arrow.codicon.icon,
[role='treeitem']:hover .state.codicon {
  display: none;
}
[role='treeitem']:hover .arrow.codicon.icon {
  display: block;
  margin: -7px;
  padding: 7px;
}
</style>
