<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { plural } from '@core/words'
import { canAdd, NODES_TO_ADD, purposeOf } from '@core/workflows/building'
import { labelOf } from '@core/workflows/definition'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { useBuilder } from './store'

const ICONS = { investigate: 'search', author: 'edit', gate: 'shield', control: 'git-commit' }

const builder = useBuilder()
const list = useTemplateRef('list')
let dragged = -1

const offers = computed(() =>
  NODES_TO_ADD.filter((node) => canAdd(node, builder.nodes)).map((node) => ({
    label: node.label,
    icon: ICONS[node.kind],
    hint: purposeOf(node),
    run: () => builder.add(node),
  })),
)

/** The arrows go from node to node, and with Alt they take the node along. */
async function step({ altKey }: KeyboardEvent, from: number, to: number) {
  if (altKey) builder.move(from, to)
  else if (builder.nodes[to]) builder.selected = to
  await nextTick()
  list.value?.querySelector<HTMLElement>('[aria-current]')?.focus()
}

const pickUp = (index: number) => (dragged = index)

function drop(index: number) {
  builder.move(dragged, index)
  dragged = -1
}
</script>

<template>
  <ol ref="list" aria-label="Nodes">
    <li v-for="(node, index) in builder.nodes" :key="index" @dragover.prevent @drop.prevent="drop(index)">
      <button
        class="node"
        :class="node.kind"
        draggable="true"
        :aria-current="node === builder.node ? 'step' : undefined"
        @click="builder.selected = index"
        @dragstart="pickUp(index)"
        @keydown.up.prevent="step($event, index, index - 1)"
        @keydown.down.prevent="step($event, index, index + 1)"
      >
        <UiIcon :icon="ICONS[node.kind]" :tone="node === builder.node ? 'accent' : 'quiet'" />
        <strong class="truncated">{{ labelOf(node) }}</strong>
        <span class="small quiet">{{ node.kind }}</span>
        <span class="purpose small quiet">
          {{ purposeOf(node) }}
          <template v-if="node.before || node.after">
            · {{ plural((node.before?.length ?? 0) + (node.after?.length ?? 0), 'hook') }}
          </template>
        </span>
      </button>
    </li>
  </ol>
  <UiMenu :items="offers"><UiButton icon="add">Add Node</UiButton></UiMenu>
</template>

<style scoped>
ol {
  margin: 6px 0 0;
  padding: 0;
  list-style: none;
}
li + li::before {
  content: '';
  display: block;
  width: 1px;
  height: 10px;
  margin-left: 19px;
  background: var(--quiet);
}
.node {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 8px;
  align-items: center;
  width: 100%;
  padding: 5px 11px;
  border: var(--hairline);
  border-radius: var(--radius-large);
  background: var(--raised);
}
.gate {
  border-style: dashed;
  background: none;
}
.control {
  background: var(--side);
}
.node:hover {
  border-color: var(--quiet);
}
.node[aria-current] {
  border-color: var(--accent);
  background: var(--accent-wash);
}
strong {
  font-weight: 600;
}
.small {
  font-size: var(--size-small);
}
.purpose {
  grid-column: 2 / -1;
}
</style>
