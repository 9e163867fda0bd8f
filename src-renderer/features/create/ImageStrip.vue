<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useNewSpec } from './store'

const form = useNewSpec()
</script>

<template>
  <ul aria-label="Images" aria-live="polite">
    <li v-for="({ name, url }, index) in form.images" :key="index">
      <img :src="url" :alt="name" :title="name" />
      <UiButton
        icon="close"
        :label="`Remove ${name}`"
        @click="form.images = form.images.toSpliced(index, 1)"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  list-style: none;
}
li {
  display: flex;
  padding: 4px;
  border: var(--hairline);
  border-radius: var(--radius);
}
img {
  width: 68px;
  height: 48px;
  border-radius: 3px;
  object-fit: cover;
}
</style>
