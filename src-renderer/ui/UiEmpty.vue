<script setup lang="ts">
import UiIcon from './UiIcon.vue'

defineProps<{ icon: string; title: string }>()
</script>

<template>
  <div class="empty">
    <UiIcon :icon="icon" tone="quiet" class="picture" />
    <h2>{{ title }}</h2>
    <p class="quiet"><slot /></p>
    <div class="actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: 8px;
  max-width: 420px;
  margin: 16vh auto 0;
  text-align: center;
}
.empty > .picture.codicon {
  font-size: 28px;
}
h2 {
  font-size: 16px;
  font-weight: 600;
}
.actions {
  display: flex;
  gap: 8px;
  margin-top: 8px;
}
</style>
