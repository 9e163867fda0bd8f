<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section :aria-label="title">
    <h2>{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
section {
  margin-bottom: 26px;
}
h2 {
  margin-bottom: 9px;
  font-size: 17px;
  font-weight: 600;
}
</style>
