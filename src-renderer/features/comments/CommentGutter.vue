<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue'
import UiButton from '@renderer/ui/UiButton.vue'
import { useDocument } from '../document/context'
import { lineHolderOf, lineOf } from '../document/lines'

/** The one comment button, which moves to the line under the pointer. */
const emit = defineEmits<{ comment: [line: number] }>()

const { article } = useDocument()
const pointed = shallowRef<{ holder: HTMLElement; top: number }>()

function point({ target }: Event) {
  const holder = lineHolderOf(target)
  const sheet = article.value?.parentElement
  if (holder && sheet) {
    const inset = parseFloat(getComputedStyle(holder).paddingTop)
    pointed.value = {
      holder,
      top: holder.getBoundingClientRect().top - sheet.getBoundingClientRect().top + inset,
    }
  }
}

watchEffect((onCleanup) => {
  const element = article.value
  element?.addEventListener('pointerover', point)
  onCleanup(() => element?.removeEventListener('pointerover', point))
})

function comment() {
  if (pointed.value?.holder.isConnected) emit('comment', lineOf(pointed.value.holder))
}
</script>

<template>
  <UiButton
    v-if="pointed"
    class="gutter"
    icon="comment"
    label="Comment on this line"
    :style="{ top: `${pointed.top}px` }"
    @click="comment"
  />
</template>

<style scoped>
.gutter {
  position: absolute;
  left: 0;
  opacity: 0;
}
:hover > .gutter,
.gutter:focus-visible {
  opacity: 1;
}
</style>
