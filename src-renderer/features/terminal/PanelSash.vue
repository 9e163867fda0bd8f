<script setup lang="ts">
/** The panel's top edge, which sets its share of the window's height in per cent. */
const share = defineModel<number>({ required: true })

const LIMITS = { least: 14, most: 80 }
const KEY_STEP = 4

const set = (wanted: number) => (share.value = Math.min(LIMITS.most, Math.max(LIMITS.least, wanted)))

let start: { y: number; share: number } | undefined

function grab({ target, pointerId, clientY }: PointerEvent) {
  ;(target as Element).setPointerCapture(pointerId)
  start = { y: clientY, share: share.value }
}

function drag({ clientY }: PointerEvent) {
  if (start) set(start.share + ((start.y - clientY) / innerHeight) * 100)
}

const release = () => (start = undefined)
</script>

<template>
  <div
    class="sash"
    role="separator"
    tabindex="0"
    aria-label="Height of the terminals"
    :aria-valuenow="Math.round(share)"
    :aria-valuemin="LIMITS.least"
    :aria-valuemax="LIMITS.most"
    @pointerdown.prevent="grab"
    @pointermove="drag"
    @lostpointercapture="release"
    @keydown.up.prevent="set(share + KEY_STEP)"
    @keydown.down.prevent="set(share - KEY_STEP)"
  />
</template>

<style scoped>
.sash {
  position: absolute;
  inset: -3px 0 auto;
  height: 6px;
  outline: none;
  cursor: row-resize;
}
.sash:is(:hover, :focus-visible) {
  background: linear-gradient(transparent 2px, var(--accent) 2px 4px, transparent 4px);
}
</style>
