<script setup lang="ts">
import { useId } from 'vue'

/** A titled part of the Overview. The page's outline lists it by itself. */
defineProps<{ title: string }>()

const id = useId()
</script>

<template>
  <section :aria-labelledby="id">
    <h2 :id="id">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 10px;
  font-size: 17px;
  font-weight: 600;
}
</style>
