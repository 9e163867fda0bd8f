<script setup lang="ts">
import {
  computed,
  defineAsyncComponent,
  nextTick,
  onUnmounted,
  provide,
  reactive,
  ref,
  useTemplateRef,
  watch,
} from 'vue'
import type { PartedDocument } from '@core/documents/parts'
import { isMarkdown, nameOf } from '@core/paths'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { DOCUMENT } from './context'
import DocumentBlock from './DocumentBlock.vue'
import DocumentOutline from './DocumentOutline.vue'
import { useDrawing } from './drawing'
import EditButton from './EditButton.vue'
import FindBar from './FindBar.vue'
import { foldRepeats, type HeaderFacts } from './folding'
import { followLink } from './links'
import { loadDocument } from './loading'
import { useReadingPosition } from './reading-position'
import { useReferences } from './references'
import { editingIn, type Scope } from './scope'
import { useReader } from './store'
import { useTicking } from './ticking'
import './document.css'

/**
 * Any text file in the workspace, kept current. Give it the path as its key. The slot is for what annotates it.
 * A page that gives `header` shows those facts, and an `EditButton`, itself.
 */
const { path, line, header, scope } = defineProps<{
  scope?: Scope
  path: string
  line?: number
  header?: HeaderFacts
}>()

const SourceEditor = defineAsyncComponent(() => import('../editor/SourceEditor.vue'))

const reader = useReader()
let loaded: PartedDocument | undefined
const {
  value: rendered,
  error,
  reload,
} = useLiveQuery(
  () => path,
  async (file) => (loaded = await loadDocument(file, scope, loaded)),
  { first: true },
)
if (scope !== 'user') api.documents.watch({ path }).catch(() => undefined)
const scroller = useTemplateRef('scroller')
const article = useTemplateRef('article')
const findBar = useTemplateRef('findBar')
const { pieces, fillView, isDrawn, reach } = useDrawing(rendered, scroller, article)
const context = { article, document: rendered, isDrawn, reach }
provide(DOCUMENT, context)

const editing = ref(false)
const finding = ref(false)
const openFence = computed(() => rendered.value?.flaws.find(({ kind }) => kind === 'open-fence'))
const hasNoTasks = computed(() => /^tasks\.md$/i.test(nameOf(path)) && rendered.value?.taskCount === 0)

watch(
  [article, rendered, () => header],
  () => article.value && header && foldRepeats(article.value, header),
  { flush: 'post' },
)
const { readingLine, remember, jumpTo } = useReadingPosition(path, () => line, scroller, context)
const tick = useTicking(path, context, reload, scope)

const shown = reactive({
  path,
  scope,
  editing,
  canEdit: computed(() => rendered.value !== undefined && isMarkdown(path)),
  edit: () => (editing.value = true),
  find() {
    finding.value = true
    findBar.value?.focus()
  },
  jumpTo,
})
reader.shown = shown
onUnmounted(() => reader.shown === shown && (reader.shown = undefined))

// Unsaved text comes back by itself, whether a crash or a click elsewhere ended the editing.
editingIn(scope)
  .draft({ path })
  .then(
    (draft) => draft && shown.edit(),
    () => undefined,
  )

async function stopEditing() {
  await reload()
  editing.value = false
}

function stopFinding() {
  finding.value = false
  scroller.value?.focus({ preventScroll: true })
}

async function onScroll() {
  fillView()
  await nextTick()
  remember()
}

function onClick(event: MouseEvent) {
  const link = (event.target as Element).closest('a')
  const href = link?.getAttribute('href')
  if (!link || !href || event.defaultPrevented) return
  event.preventDefault()
  return link.matches('.reference') ? useReferences().goTo(link.textContent) : followLink(path, href)
}
</script>

<template>
  <div class="document">
    <SourceEditor v-if="editing" :scope="scope" :path="path" :line="readingLine" @close="stopEditing" />
    <div v-else ref="scroller" class="scroller" tabindex="-1" @scroll.passive="onScroll">
      <UiEmpty v-if="error" icon="warning" title="This document cannot be shown">
        {{ error }}
        <template #actions
          ><UiButton icon="go-to-file" @click="reader.openInEditor(path, undefined, scope)"
            >Open in Editor</UiButton
          ></template
        >
      </UiEmpty>
      <UiEmpty v-else-if="rendered?.parts.length === 0" icon="file" :title="`${nameOf(path)} is empty`">
        It shows here as soon as something is written in it.
        <template v-if="!header" #actions><EditButton /></template>
      </UiEmpty>
      <div v-else-if="rendered" class="columns">
        <div class="sheet">
          <div v-if="!header" class="own-edit"><EditButton /></div>
          <UiNotice v-if="openFence" class="flaw">
            The code fence on line {{ openFence.line }} is never closed, so any tasks after it are not
            counted.
            <template #actions><UiButton @click="jumpTo(openFence.line)">Show</UiButton></template>
          </UiNotice>
          <UiNotice v-else-if="hasNoTasks" class="flaw" tone="quiet">
            No tasks recognised. A task is a list item that opens with a box: <code>- [ ]</code>
          </UiNotice>
          <article ref="article" class="prose" :aria-label="nameOf(path)" @click="onClick" @change="tick">
            <template v-for="piece in pieces" :key="piece.key">
              <DocumentBlock
                v-if="piece.html !== undefined"
                :id="piece.key"
                :html="piece.html"
                :look="piece.look"
                :line="piece.line"
                :path="path"
              />
              <div
                v-else
                class="gap"
                :style="{ '--lines': piece.endLine - piece.line + 1 }"
                :data-block="piece.line"
                :data-last="piece.endLine"
              />
            </template>
          </article>
          <slot />
        </div>
        <DocumentOutline class="outline" :headings="rendered.headings" :line="readingLine" @choose="jumpTo" />
      </div>
    </div>
    <FindBar v-if="finding && !editing" ref="findBar" @close="stopFinding" />
  </div>
</template>

<style scoped>
.document {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  /* Nothing that annotates the document may rise above the floating footer. */
  isolation: isolate;
  min-width: 0;
  min-height: 0;
}
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  outline: none;
  scroll-padding-top: 20px;
  container-type: size;
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 768px) 164px;
  justify-content: center;
  gap: 40px;
  padding-right: 12px;
}
.sheet {
  position: relative;
  /* The left holds the comment button. The foot keeps the last line clear of the floating footer. */
  padding: 18px 0 110px 28px;
}
.own-edit {
  position: relative;
  z-index: 1;
  float: right;
  margin-left: 12px;
}
.flaw {
  margin-bottom: 14px;
}
@container (width < 780px) {
  .columns {
    grid-template-columns: minmax(0, 768px);
    padding-right: 24px;
  }
  .columns .outline {
    display: none;
  }
}
</style>
