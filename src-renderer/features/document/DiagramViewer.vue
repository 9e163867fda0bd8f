<script setup lang="ts">
import { computed, nextTick, onMounted, onUnmounted, ref, useTemplateRef } from 'vue'
import UiButton from '@renderer/ui/UiButton.vue'

const { svg, full } = defineProps<{ svg: string; full?: boolean }>()
defineEmits<{ toggle: [] }>()

const ZOOM_STEP = 1.25
/** Any smaller and its words could not be read, so a wider diagram scrolls instead. */
const SMALLEST_FIT = 0.7
const PADDING = 32

const frame = useTemplateRef('frame')
const room = ref({ width: 0, height: 0 })
const zoom = ref(1)

const natural = computed(() => {
  const [, , width = 600, height = 400] = /viewBox="([^"]+)"/.exec(svg)?.[1]?.split(' ').map(Number) ?? []
  return { width, height }
})
const fit = computed(() => {
  const across = (room.value.width - PADDING) / natural.value.width
  if (full) return Math.min(2, across, (room.value.height - PADDING) / natural.value.height)
  return Math.min(1, Math.max(SMALLEST_FIT, across))
})

const observer = new ResizeObserver(([entry]) => {
  const { offsetWidth: width, offsetHeight: height } = entry?.target as HTMLElement
  room.value = { width, height }
})
onMounted(() => frame.value && observer.observe(frame.value))
onUnmounted(() => observer.disconnect())

/** Keeps the middle of the view where it is. */
async function zoomTo(wanted: number) {
  const element = frame.value
  if (!element) return
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element
  zoom.value = Math.min(8, Math.max(0.2, wanted))
  await nextTick()
  element.scrollTo(
    ((scrollLeft + clientWidth / 2) * element.scrollWidth) / scrollWidth - clientWidth / 2,
    ((scrollTop + clientHeight / 2) * element.scrollHeight) / scrollHeight - clientHeight / 2,
  )
}

let grip: { x: number; y: number } | undefined

function grab({ pointerId, button, x, y }: PointerEvent) {
  if (button !== 0 || !frame.value) return
  frame.value.setPointerCapture(pointerId)
  grip = { x: x + frame.value.scrollLeft, y: y + frame.value.scrollTop }
}

const pan = ({ x, y }: PointerEvent) => grip && frame.value?.scrollTo(grip.x - x, grip.y - y)
const release = () => (grip = undefined)

function onKey({ key, ctrlKey, metaKey }: KeyboardEvent) {
  const wanted = {
    '+': zoom.value * ZOOM_STEP,
    '=': zoom.value * ZOOM_STEP,
    '-': zoom.value / ZOOM_STEP,
    '0': 1,
  }[key]
  if (wanted && !ctrlKey && !metaKey) void zoomTo(wanted)
}
</script>

<template>
  <figure class="viewer" :class="{ full }" @keydown="onKey">
    <div
      ref="frame"
      class="diagram"
      tabindex="0"
      role="group"
      aria-label="Diagram"
      :style="full ? {} : { height: `${natural.height * fit + PADDING + 12}px` }"
      @pointerdown="grab"
      @pointermove="pan"
      @lostpointercapture="release"
      @wheel.ctrl.prevent="zoomTo(zoom * Math.exp(-$event.deltaY / 400))"
    >
      <!-- eslint-disable-next-line vue/no-v-html -- mermaid sanitises its output at the strict level -->
      <div class="drawing" :style="{ width: `${natural.width * fit * zoom}px` }" v-html="svg" />
    </div>
    <div class="tools">
      <UiButton icon="zoom-out" label="Zoom out" @click="zoomTo(zoom / ZOOM_STEP)" />
      <UiButton icon="discard" label="Reset zoom" @click="zoomTo(1)" />
      <UiButton icon="zoom-in" label="Zoom in" @click="zoomTo(zoom * ZOOM_STEP)" />
      <UiButton
        :icon="full ? 'close' : 'screen-full'"
        :label="full ? 'Leave full screen' : 'Full screen'"
        @click="$emit('toggle')"
      />
    </div>
  </figure>
</template>

<style scoped>
.viewer {
  position: relative;
  margin: 0;
  padding-top: 26px;
  border: var(--hairline);
  border-radius: var(--radius-large);
}
.full {
  height: 100%;
  border: 0;
}
.full .diagram {
  height: 100%;
}
.diagram {
  display: flex;
  padding: 16px;
  overflow: auto;
  cursor: grab;
  user-select: none;
}
.diagram:active {
  cursor: grabbing;
}
.drawing {
  flex: none;
  margin: auto;
}
.drawing :deep(> svg) {
  display: block;
  width: 100%;
  /* Mermaid sets its own on the element. */
  max-width: none !important;
  height: auto;
}
.tools {
  position: absolute;
  top: 4px;
  right: 6px;
  display: flex;
}
</style>
