<script setup lang="ts" generic="Row extends TreeRow">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useId, useTemplateRef } from 'vue'
import { rowAfterKey, rowMatching, type TreeRow } from './tree'

/** A tree with one tab stop, which draws only the rows in view. */
const { rows } = defineProps<{ label: string; rows: Row[] }>()
const emit = defineEmits<{ activate: [row: Row]; toggle: [row: Row] }>()

const ROW_HEIGHT = 29
const TYPING_PAUSE_MS = 600

const prefix = useId()
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 24,
  })),
)
const visible = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows[index]
    return row ? { row, index, start } : []
  }),
)

const focusedId = ref<string>()
const focused = computed(() =>
  Math.max(
    0,
    rows.findIndex(({ id, selected }) => (focusedId.value ? id === focusedId.value : selected)),
  ),
)
let typed = { text: '', at: 0 }

function activate(row: Row) {
  focusedId.value = row.id
  emit('activate', row)
}

function onKey(event: KeyboardEvent) {
  const row = rows[focused.value]
  const { key } = event
  if (!row || event.target !== scroller.value || event.ctrlKey || event.metaKey || event.altKey) return
  if (key === 'Enter' || key === ' ') activate(row)
  else if (key === (row.expanded ? 'ArrowLeft' : 'ArrowRight') && row.expanded !== undefined)
    emit('toggle', row)
  else {
    const target = key.length === 1 ? typeAhead(event) : rowAfterKey(rows, focused.value, key)
    if (target === undefined) return
    focusedId.value = rows[target]?.id
    virtualizer.value.scrollToIndex(target)
  }
  event.preventDefault()
}

function typeAhead({ key, timeStamp }: KeyboardEvent) {
  typed = { text: (timeStamp - typed.at < TYPING_PAUSE_MS ? typed.text : '') + key, at: timeStamp }
  return rowMatching(rows, focused.value, typed.text)
}
</script>

<template>
  <div
    ref="scroller"
    class="tree"
    role="tree"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="rows.length > 0 ? `${prefix}-${focused}` : undefined"
    @keydown="onKey"
  >
    <div class="rows" role="none" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ row, index, start } in visible"
        :id="`${prefix}-${index}`"
        :key="row.id"
        class="row"
        role="treeitem"
        :class="{ focused: index === focused }"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
        :aria-level="row.level"
        :aria-posinset="row.position"
        :aria-setsize="row.siblings"
        :aria-expanded="row.expanded"
        :aria-selected="row.selected ?? false"
        @click="activate(row)"
      >
        <slot :row="row" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.tree {
  min-height: 0;
  padding: 0 8px;
  overflow-y: auto;
  outline: none;
}
.rows {
  position: relative;
}
.row {
  position: absolute;
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  padding: 0 8px;
  border-radius: var(--radius);
  cursor: pointer;
  user-select: none;
}
.row:hover {
  background: var(--hover);
}
.row[aria-selected='true'] {
  background: var(--selected);
  font-weight: 600;
}
.tree:focus-visible .focused {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
