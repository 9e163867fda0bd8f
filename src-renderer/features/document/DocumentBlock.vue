<script setup lang="ts">
import { defineAsyncComponent, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import { localLinkOf } from '@core/documents/links'
import { resolveLink } from '@core/paths'
import { colourWhenSeen } from './highlighting'
import { imageUrlOf } from './links'

/** Its HTML never changes: an edited block has a new key, and so is a new component. */
const { html, path } = defineProps<{
  id: string
  html: string
  look: string
  line: number
  path: string
}>()

const DiagramFence = defineAsyncComponent(() => import('./DiagramFence.vue'))

const element = useTemplateRef('element')
const diagrams = shallowRef<{ host: HTMLElement; source: string }[]>([])
const cancellations: (() => void)[] = []

function enrichFences() {
  for (const fence of element.value?.querySelectorAll<HTMLElement>('.fence:not([data-language=""])') ?? []) {
    if (fence.dataset.language === 'mermaid') {
      const host = fence.insertBefore(document.createElement('div'), fence.firstChild)
      diagrams.value = [...diagrams.value, { host, source: fence.textContent }]
    } else cancellations.push(colourWhenSeen(fence))
  }
}

function pointImagesAtFolder() {
  for (const image of element.value?.querySelectorAll('img') ?? []) {
    const link = localLinkOf(image.getAttribute('src') ?? '')
    const target = link && resolveLink(path, link.path)
    if (target) image.src = imageUrlOf(target)
  }
}

if (html.includes('<img')) onMounted(pointImagesAtFolder)
if (html.includes('class="fence"')) {
  onMounted(enrichFences)
  onUnmounted(() => cancellations.forEach((cancel) => cancel()))
}
</script>

<template>
  <!-- eslint-disable vue/no-v-html -- the renderer in src-core escapes all of a document's own HTML -->
  <div ref="element" class="block" :class="look" :data-key="id" :data-block="line" v-html="html" />
  <Teleport v-for="({ host, source }, index) in diagrams" :key="index" :to="host">
    <DiagramFence :source="source" />
  </Teleport>
</template>
