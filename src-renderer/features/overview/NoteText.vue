<script setup lang="ts">
/** A line from the record. What an agent put in backticks shows as code, and all of it stays text. */
defineProps<{ text: string }>()
</script>

<template>
  <template v-for="(piece, index) in text.split(/`([^`]+)`/)" :key="index">
    <code v-if="index % 2">{{ piece }}</code>
    <template v-else>{{ piece }}</template>
  </template>
</template>
