<script setup lang="ts" generic="Row extends TreeRow">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import type { MenuItem } from './menu'
import { rowAfterKey, rowMatching, rowsBetween, type TreeRow } from './tree'
import UiMenu from './UiMenu.vue'

/** A tree with one tab stop, which draws only the rows in view. */
const { rows, menu } = defineProps<{
  label: string
  rows: Row[]
  /** The context menu of a row, or of the several that are picked. */
  menu?: (rows: Row[]) => MenuItem[]
}>()
const emit = defineEmits<{ activate: [row: Row]; toggle: [row: Row] }>()

const ROW_HEIGHT = 29
const TYPING_PAUSE_MS = 600

const prefix = useId()
const scroller = useTemplateRef('scroller')
const tree = useTemplateRef('tree')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    // So that the first rows come with the first layout, and need no second one.
    initialRect: { width: 0, height: innerHeight },
    overscan: 12,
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

/** The rows picked with Shift or Mod, for the menu. Without any, the selected row is the one on screen. */
const picked = shallowRef(new Set<string>())
let anchorId: string | undefined
const isSelected = (row: Row) => (picked.value.size > 0 ? picked.value.has(row.id) : (row.selected ?? false))

function pick(chosen: TreeRow[]) {
  picked.value = new Set(chosen.filter(({ pickable }) => pickable).map(({ id }) => id))
}

function focusOn(row: Row, extend = false) {
  anchorId = extend ? (anchorId ?? rows[focused.value]?.id) : row.id
  pick(extend ? rowsBetween(rows, anchorId, row.id) : [])
  focusedId.value = row.id
}

function togglePick(row: Row) {
  pick(rows.filter((other) => isSelected(other) !== (other === row)))
  focusedId.value = anchorId = row.id
}

function onClick(row: Row, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent) {
  if (row.pickable && (ctrlKey || metaKey)) return togglePick(row)
  focusOn(row, shiftKey)
  if (!shiftKey) emit('activate', row)
}

function onKey(event: KeyboardEvent) {
  const row = rows[focused.value]
  const { key, shiftKey } = event
  const withMod = event.ctrlKey || event.metaKey
  if (!row || event.target !== tree.value || event.altKey) return
  if (key === 'Enter' || key === ' ') onClick(row, event)
  else if (withMod && key === 'a') pick(rows)
  else if (key === 'Escape' && picked.value.size > 0) pick([])
  else if (key === 'ContextMenu' || (key === 'F10' && shiftKey)) showMenuByKey(row)
  else if (withMod) return
  else if (key === (row.expanded ? 'ArrowLeft' : 'ArrowRight') && row.expanded !== undefined)
    emit('toggle', row)
  else {
    const index = key.length === 1 ? typeAhead(event) : rowAfterKey(rows, focused.value, key)
    const target = rows[index ?? -1]
    if (index === undefined || !target) return
    focusOn(target, shiftKey && key.length > 1)
    virtualizer.value.scrollToIndex(index)
  }
  event.preventDefault()
}

const shownMenu = shallowRef<{ items: MenuItem[]; x: number; y: number }>()
const menuIsOpen = ref(false)

function showMenu(row: Row, { x, y }: { x: number; y: number }) {
  if (!picked.value.has(row.id)) focusOn(row)
  const items = menu?.(picked.value.size > 0 ? rows.filter(isSelected) : [row]) ?? []
  shownMenu.value = { items, x, y }
  menuIsOpen.value = items.length > 0
}

function showMenuByKey(row: Row) {
  const box = (
    document.getElementById(`${prefix}-row-${focused.value}`) ?? scroller.value
  )?.getBoundingClientRect()
  if (box) showMenu(row, { x: box.left + 24, y: box.top + ROW_HEIGHT })
}

function focus() {
  tree.value?.focus({ preventScroll: true })
}

// Before the chosen item runs, so that a dialog which it opens gives the focus back to the tree too.
watch(menuIsOpen, (isOpen) => !isOpen && document.activeElement?.closest('[role=menu]') && focus(), {
  flush: 'sync',
})

// What was opened from elsewhere comes into view.
watch(
  () => rows.find(({ selected }) => selected)?.id,
  (id) => {
    if (id === undefined) return
    focusedId.value = anchorId = id
    virtualizer.value.scrollToIndex(focused.value)
  },
  { flush: 'post' },
)

defineExpose({ focus })

function typeAhead({ key, timeStamp }: KeyboardEvent) {
  typed = { text: (timeStamp - typed.at < TYPING_PAUSE_MS ? typed.text : '') + key, at: timeStamp }
  return rowMatching(rows, focused.value, typed.text)
}
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="-1">
    <div v-if="$slots.tools" class="tools"><slot name="tools" /></div>
    <div
      ref="tree"
      class="tree"
      role="tree"
      tabindex="0"
      :style="{ height: `${virtualizer.getTotalSize()}px` }"
      :aria-label="label"
      :aria-multiselectable="menu !== undefined"
      :aria-activedescendant="rows.length > 0 ? `${prefix}-row-${focused}` : undefined"
      @keydown="onKey"
    >
      <div
        v-for="{ row, index, start } in visible"
        :id="`${prefix}-row-${index}`"
        :key="row.id"
        class="row"
        role="treeitem"
        :class="{ focused: index === focused, targeted: menuIsOpen && index === focused }"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
        :aria-level="row.level"
        :aria-posinset="row.position"
        :aria-setsize="row.siblings"
        :aria-expanded="row.expanded"
        :aria-selected="isSelected(row)"
        @click="onClick(row, $event)"
        @contextmenu.prevent="showMenu(row, $event)"
      >
        <slot :row="row" :show-menu="(event: MouseEvent) => showMenu(row, event)" />
      </div>
    </div>
    <UiMenu
      v-if="shownMenu"
      :key="`${shownMenu.x} ${shownMenu.y}`"
      v-model:open="menuIsOpen"
      :items="shownMenu.items"
      @closed="$event.preventDefault()"
    >
      <span
        class="anchor"
        role="button"
        aria-label="Actions"
        :style="{ left: `${shownMenu.x}px`, top: `${shownMenu.y}px` }"
      />
    </UiMenu>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  min-height: 0;
  padding: 0 8px;
  overflow-y: auto;
  outline: none;
}
.tree {
  position: relative;
  min-height: 100%;
  outline: none;
}
/* Over the end of the first row, but no part of the tree. */
.tools {
  position: absolute;
  top: 1px;
  right: 10px;
  z-index: 1;
  display: flex;
}
.anchor {
  position: fixed;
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
.row:hover,
.targeted {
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
.row :deep(.name) {
  flex: 1;
}
.row :deep(.note) {
  font-size: var(--size-small);
  font-weight: 400;
  white-space: nowrap;
}
</style>
