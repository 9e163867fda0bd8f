<script setup lang="ts">
import { computed } from 'vue'
import { diffWords } from '@core/review/word-diff'
import './word-diff.css'

/** One text with what was taken out struck through, and what was put in marked. */
const { before, after } = defineProps<{ before: string; after: string }>()

const TAGS = { same: 'span', added: 'ins', removed: 'del' }
const changes = computed(() => diffWords(before, after))
</script>

<template>
  <span>
    <component
      :is="TAGS[kind]"
      v-for="({ kind, text }, index) in changes"
      :key="index"
      :class="`words-${kind}`"
      >{{ text }}</component
    >
  </span>
</template>
