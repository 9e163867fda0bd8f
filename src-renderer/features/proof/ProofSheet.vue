<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="scroller" :aria-label="title">
    <div class="sheet">
      <header>
        <div>
          <h2>{{ title }}</h2>
          <p class="quiet" role="status"><slot name="summary" /></p>
        </div>
        <slot name="actions" />
      </header>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 1040px;
  /* The foot keeps the last line clear of the floating footer. */
  padding: 21px 28px 110px;
}
header {
  display: flex;
  align-items: center;
  gap: 8px;
}
header > div {
  flex: 1;
}
h2 {
  font-size: 18px;
  font-weight: 620;
}
</style>
