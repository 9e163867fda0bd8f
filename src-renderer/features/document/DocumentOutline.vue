<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Heading } from '@core/documents/document'
import { lastPassing } from '@core/documents/parts'
import UiButton from '@renderer/ui/UiButton.vue'
import OutlineWindow from './OutlineWindow.vue'
import { useReader } from './store'

/** `line` is the one being read. */
const { headings, line } = defineProps<{ headings: Heading[]; line: number }>()
const emit = defineEmits<{ choose: [line: number] }>()

const BOILERPLATE = /^Requirement: |\s*\((?:mandatory|optional|include if .*)\)$/

const MOST_DRAWN = 100

const reader = useReader()
const list = useTemplateRef('list')

const atLevel = (wanted: number) => headings.filter(({ level }) => level === wanted)
/** With one section or none, as in an OpenSpec delta, the subsections are the outline. */
const isOptional = computed(() => atLevel(2).length > 1 && atLevel(3).length > 0)
const listed = computed(() =>
  headings.filter(
    ({ level }) => level === 2 || (level === 3 && (reader.outlineHasSubsections || !isOptional.value)),
  ),
)
const current = computed(() =>
  lastPassing(listed.value.length, (index) => (listed.value[index]?.line ?? 0) <= line),
)

const labelAt = (index: number) => listed.value[index]?.text.replace(BOILERPLATE, '')
const entryAt = (index: number) => ({
  class: { sub: listed.value[index]?.level === 3 },
  'aria-current': index === current.value || undefined,
  onClick: () => emit('choose', listed.value[index]?.line ?? 1),
})

watch(
  current,
  () => {
    const entry = list.value?.querySelector<HTMLElement>('[aria-current]')
    if (entry && list.value) list.value.scrollTop = entry.offsetTop - list.value.clientHeight / 2
  },
  { flush: 'post' },
)
</script>

<template>
  <nav v-if="listed.length > 1" class="outline" aria-label="On this page">
    <div class="top">
      <h2 class="caption">On this page</h2>
      <UiButton
        v-if="isOptional"
        icon="list-tree"
        label="Show subsections"
        :aria-pressed="reader.outlineHasSubsections"
        @click="reader.outlineHasSubsections = !reader.outlineHasSubsections"
      />
    </div>
    <OutlineWindow
      v-if="listed.length > MOST_DRAWN"
      v-slot="{ index }"
      class="entries"
      :count="listed.length"
      :current="current"
    >
      <button class="truncated" :title="labelAt(index)" v-bind="entryAt(index)">{{ labelAt(index) }}</button>
    </OutlineWindow>
    <div v-else ref="list" class="entries">
      <button v-for="({ id }, index) in listed" :key="id" v-bind="entryAt(index)">
        {{ labelAt(index) }}
      </button>
    </div>
  </nav>
</template>

<style scoped>
.outline {
  position: sticky;
  top: 0;
  align-self: start;
  padding-top: 16px;
}
.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 26px;
}
.top > [aria-pressed='true'] {
  background: var(--selected);
  color: var(--text);
}
.entries {
  position: relative;
  display: grid;
  gap: 7px;
  max-height: calc(100cqh - 130px);
  padding-top: 2px;
  overflow-y: auto;
}
.entries button {
  color: var(--quiet);
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.sub {
  padding-left: 10px;
  font-size: var(--size-small);
}
.entries button:hover {
  color: var(--text);
}
.entries button[aria-current] {
  color: var(--accent);
}
</style>
