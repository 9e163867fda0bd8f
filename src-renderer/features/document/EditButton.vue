<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useReader } from './store'

/** Opens the document on screen in the source editor. */
const reader = useReader()
</script>

<template>
  <UiButton v-if="reader.shown?.canEdit && !reader.shown.editing" icon="edit" @click="reader.shown.edit()"
    >Edit</UiButton
  >
</template>
