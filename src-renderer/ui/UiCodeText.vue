<script setup lang="ts">
/** A line of words. What is in backticks shows as code, and all of it stays text. */
defineProps<{ text: string }>()
</script>

<template>
  <template v-for="(piece, index) in text.split(/`([^`]+)`/)" :key="index">
    <code v-if="index % 2">{{ piece }}</code>
    <template v-else>{{ piece }}</template>
  </template>
</template>
