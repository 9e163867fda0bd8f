<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Heading } from '@core/documents/document'
import UiButton from '@renderer/ui/UiButton.vue'
import { useReader } from './store'

/** `line` is the one being read. */
const { headings, line } = defineProps<{ headings: Heading[]; line: number }>()
defineEmits<{ choose: [line: number] }>()

const BOILERPLATE = /^Requirement: |\s*\((?:mandatory|optional|include if .*)\)$/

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
const current = computed(
  () => (listed.value.findLast((heading) => heading.line <= line) ?? listed.value[0])?.id,
)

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
    <div ref="list" class="entries">
      <button
        v-for="heading in listed"
        :key="heading.id"
        :class="{ sub: heading.level === 3 }"
        :aria-current="heading.id === current || undefined"
        @click="$emit('choose', heading.line)"
      >
        {{ heading.text.replace(BOILERPLATE, '') }}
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
.entries > button {
  color: var(--quiet);
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.sub {
  padding-left: 10px;
  font-size: var(--size-small);
}
.entries > button:hover {
  color: var(--text);
}
.entries > button[aria-current] {
  color: var(--accent);
}
</style>
