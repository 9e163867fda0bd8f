<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { resolveLink } from '@core/paths'
import { useSession } from '@renderer/app/session'
import { isDark } from '@renderer/ui/color-scheme'
import { drawDiagram } from './diagrams'
import { localPathOf } from './links'

/** Its HTML never changes: an edited block has a new key, and so is a new component. */
const { html, path } = defineProps<{ html: string; line: number; path: string }>()

const element = useTemplateRef('element')

function drawDiagrams() {
  for (const fence of element.value?.querySelectorAll<HTMLElement>('[data-language="mermaid"]') ?? [])
    void drawDiagram(fence)
}

function pointImagesAtFolder() {
  for (const image of element.value?.querySelectorAll('img') ?? []) {
    const link = localPathOf(image.getAttribute('src') ?? '')
    const target = link && resolveLink(path, link)
    if (target)
      image.src = `${useSession().launch?.filesOrigin}/${target.split('/').map(encodeURIComponent).join('/')}`
  }
}

if (html.includes('<img')) onMounted(pointImagesAtFolder)
if (html.includes('data-language="mermaid"')) {
  onMounted(drawDiagrams)
  watch(isDark, drawDiagrams)
}
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- the renderer in src-core escapes all of a document's own HTML -->
  <div ref="element" class="block" :data-block="line" v-html="html" />
</template>
