<script setup lang="ts">
import { computed, watchEffect, watchPostEffect } from 'vue'
import type { Block } from '@core/documents/document'
import { api } from '@renderer/app/api'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useReviewStore } from '../comments/store'
import { useDocument } from '../document/context'
import LineSlot from '../document/LineSlot.vue'
import { changesBetween, holderOf, markChanges, type Change } from './marks'
import { useChanges } from './store'

/** Marks how the document differs from its version before a revision, or from the one last reviewed. */
const { subject, file, before, after, isRevised } = defineProps<{
  subject: string
  file: string
  before: Block[]
  after: Block[]
  isRevised: boolean
}>()

const { article, document: rendered, isDrawn, reach } = useDocument()
const review = useReviewStore()
const store = useChanges()

const changes = computed(() => changesBetween(before, after))
/** It stays the same until a part with a change comes or goes, since marking again is costly. */
const drawn = computed((last: Change[] = []) => {
  const now = changes.value.filter(({ line }) => isDrawn(line))
  return now.length === last.length && now.every((change, index) => change === last[index]) ? last : now
})
const outside = computed(() =>
  isRevised
    ? review.revision?.files.find((one) => one.file === file)?.sections.filter((one) => one.outside)
    : [],
)

watchPostEffect((onCleanup) => {
  if (article.value && rendered.value)
    onCleanup(markChanges(article.value, drawn.value, isRevised || store.showWords))
})

let visited = -1
async function goToNext() {
  const change = changes.value[++visited % changes.value.length]
  if (!change) return
  await reach(change.line)
  if (article.value) holderOf(article.value, change)?.scrollIntoView({ block: 'center' })
}

const markReviewed = () => api.revisions.markReviewed({ spec: subject, file })

watchEffect((onCleanup) => {
  store.shown =
    changes.value.length === 0
      ? undefined
      : { count: changes.value.length, goToNext, ...(!isRevised && { markReviewed }) }
  onCleanup(() => (store.shown = undefined))
})
</script>

<template>
  <LineSlot v-for="{ line, heading } in outside" :key="`${line} ${heading}`" :line="line">
    <span class="flag" data-tone="attention"
      ><UiIcon icon="warning" tone="attention" />Changed outside the commented sections</span
    >
  </LineSlot>
</template>

<style scoped>
.flag {
  display: flex;
  align-items: center;
  gap: 6px;
  color: var(--tone);
  font-size: var(--size-small);
}
</style>

<style>
.prose [data-changed] {
  box-shadow:
    6px 0 0 var(--page),
    8px 0 0 var(--accent);
}
.prose tr[data-changed] {
  box-shadow: inset -2px 0 0 var(--accent);
}
.prose li.passage-gone {
  display: block;
}
</style>
