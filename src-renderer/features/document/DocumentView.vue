<script setup lang="ts">
import { computed, provide, ref, useTemplateRef, watch } from 'vue'
import { nameOf } from '@core/paths'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { DOCUMENT } from './context'
import DocumentBlock from './DocumentBlock.vue'
import DocumentOutline from './DocumentOutline.vue'
import { holderAt } from './lines'
import { followLink } from './links'
import './prose.css'

/** A Markdown file, kept current. Give it the path as its key. The slot is for what annotates it. */
const { path, line } = defineProps<{ path: string; line?: number }>()

/** A heading counts as being read once it is this near the top. */
const READING_LINE_PX = 120

const { value: rendered, error } = useLiveQuery(
  () => path,
  (file) => api.documents.read({ path: file }),
)
const article = useTemplateRef('article')
provide(DOCUMENT, { article, document: rendered })

const sections = computed(() => rendered.value?.headings.filter(({ level }) => level === 2) ?? [])
const currentSection = ref<string>()

function trackSection({ currentTarget }: Event) {
  const limit = (currentTarget as HTMLElement).getBoundingClientRect().top + READING_LINE_PX
  const isPassed = (id: string) =>
    (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) < limit
  currentSection.value = sections.value.findLast(({ id }) => isPassed(id))?.id
}

watch(
  [() => line, article],
  ([wanted, element]) => element && wanted && holderAt(element, wanted)?.scrollIntoView({ block: 'center' }),
  { flush: 'post' },
)

function onClick(event: MouseEvent) {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  return followLink(path, href)
}
</script>

<template>
  <div class="scroller" @scroll.passive="trackSection">
    <UiEmpty v-if="error" icon="warning" title="This document cannot be shown">{{ error }}</UiEmpty>
    <UiEmpty v-else-if="rendered?.blocks.length === 0" icon="file" :title="`${nameOf(path)} is empty`">
      It shows here as soon as something is written in it.
    </UiEmpty>
    <div v-else-if="rendered" class="columns">
      <div class="sheet">
        <article ref="article" class="prose" :aria-label="nameOf(path)" @click="onClick">
          <DocumentBlock
            v-for="block in rendered.blocks"
            :key="block.key"
            :html="block.html"
            :line="block.line"
            :path="path"
          />
        </article>
        <slot />
      </div>
      <DocumentOutline
        v-if="sections.length > 1"
        class="outline"
        :headings="sections"
        :current="currentSection ?? sections[0]?.id"
      />
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  scroll-padding-top: 20px;
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 768px) 156px;
  justify-content: center;
  gap: 44px;
  padding-right: 12px;
}
.sheet {
  position: relative;
  /* The left holds the comment button. The foot keeps the last line clear of the floating footer. */
  padding: 18px 0 110px 28px;
}
@container page (width < 940px) {
  .columns {
    grid-template-columns: minmax(0, 768px);
    padding-right: 24px;
  }
  .columns .outline {
    display: none;
  }
}
</style>
