<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import SpecFact from '../viewer/SpecFact.vue'
import { useChanges } from './store'

/** Goes in a page's header, so that a change from outside never moves the text that is being read. */
defineOptions({ inheritAttrs: false })

const changes = useChanges()
</script>

<template>
  <section v-if="changes.shown?.markReviewed" class="unreviewed" aria-label="Changed since I last reviewed">
    <SpecFact :count="changes.shown.count" noun="change" tone="accent">since you last reviewed</SpecFact>
    <UiButton icon="arrow-down" label="Go to the next change" @click="changes.shown.goToNext()" />
    <UiButton plain @click="changes.showWords = !changes.showWords"
      >{{ changes.showWords ? 'Hide' : 'Show' }} Changes</UiButton
    >
    <UiButton plain @click="changes.shown.markReviewed()">Mark Reviewed</UiButton>
  </section>
</template>

<style scoped>
.unreviewed {
  display: flex;
  order: 1;
  align-items: center;
  align-self: center;
  height: 0;
  margin-left: auto;
  white-space: nowrap;
}
</style>
