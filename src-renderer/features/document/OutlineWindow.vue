<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'

/** A list too long to draw whole, in rows of one line. It keeps the current one in its middle. */
const { count, current } = defineProps<{ count: number; current: number }>()

const ROW_HEIGHT = 25

const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })),
)

watch(
  [() => current, scroller],
  () => scroller.value?.scrollTo(0, current * ROW_HEIGHT - scroller.value.clientHeight / 2),
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller">
    <div class="rows" :style="{ height: `${count * ROW_HEIGHT}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        class="row"
        :style="{ top: `${start}px` }"
      >
        <slot :index="index" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
}
.row {
  position: absolute;
  display: grid;
  width: 100%;
}
</style>
