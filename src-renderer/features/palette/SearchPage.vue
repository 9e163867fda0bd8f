<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { groupBy } from '@core/groups'
import { excerptOf, type Hit } from '@core/search/hits'
import { plural } from '@core/words'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { nameOfSpec } from '../specs/marks'
import { useSpecs } from '../specs/store'
import { useIndexAnswers } from './answers'
import MarkedText from './MarkedText.vue'
import { usePalette } from './store'

const LIMIT = 300
const LEAD = 60

const palette = usePalette()
const specs = useSpecs()
const navigation = useNavigation()
const page = useTemplateRef('page')
const input = useTemplateRef('input')

const { answer, refresh } = useIndexAnswers(
  () => palette.searchWords.trim(),
  (words) => api.search.lines({ words, limit: LIMIT + 1 }),
)
onEvent('files.changed', () => void refresh())

const hits = computed(() => (answer.value?.ok ? answer.value.value : []))
const documents = computed(() =>
  [...groupBy(hits.value.slice(0, LIMIT), ({ path }) => path)].map(([path, lines]) => {
    const spec = specs.byPath.get(lines[0]?.place.subject ?? '')
    return { path, lines, name: spec && nameOfSpec(spec) }
  }),
)
const summary = computed(() =>
  hits.value.length > LIMIT
    ? `The first ${LIMIT} lines. Add a word to narrow them down.`
    : `${plural(hits.value.length, 'line')} in ${plural(documents.value.length, 'document')}`,
)

function takeFocus() {
  input.value?.focus()
  input.value?.select()
}
onMounted(takeFocus)
watch(() => palette.searchRequests, takeFocus)

function move(by: number) {
  const stops = [...(page.value?.querySelectorAll<HTMLElement>('input, button') ?? [])]
  stops[stops.findIndex((stop) => stop === document.activeElement) + by]?.focus()
}

const show = (hit: Hit | undefined) => hit && navigation.go({ ...hit.place, line: hit.line })
</script>

<template>
  <div ref="page" class="page" @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)">
    <header>
      <h1 class="page-title">Search</h1>
      <input
        ref="input"
        v-model="palette.searchWords"
        type="search"
        aria-label="Search all specs"
        placeholder="Words, an id such as FR-001, or a “quoted phrase”"
        @keydown.enter="$event.isComposing || show(hits[0])"
      />
      <p class="quiet" role="status">{{ hits.length > 0 ? summary : '' }}</p>
    </header>
    <div class="results" role="region" aria-label="Results">
      <UiEmpty v-if="!palette.searchWords.trim()" icon="search" title="Search all specs">
        Type a few words to find every line that has them.
      </UiEmpty>
      <UiEmpty v-else-if="!answer" icon="search" title="Reading the specs…" />
      <UiEmpty v-else-if="!answer.ok" icon="warning" title="The search failed">{{ answer.message }}</UiEmpty>
      <UiEmpty v-else-if="hits.length === 0" icon="search" :title="`Nothing has “${answer.words}”`">
        Try fewer words, or the start of a word.
      </UiEmpty>
      <section v-for="{ path, name, lines } in documents" :key="path">
        <h2 class="truncated">
          {{ name }} <span class="quiet">{{ path }}</span>
        </h2>
        <button v-for="hit in lines" :key="hit.line" @click="show(hit)">
          <span class="number quiet">{{ hit.line }}</span>
          <MarkedText class="truncated" :pieces="excerptOf(hit, LEAD)" />
        </button>
      </section>
    </div>
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  height: 100%;
}
header {
  display: grid;
  gap: 8px;
  padding: 16px 24px 10px;
  border-bottom: var(--hairline);
}
header p {
  min-height: 1lh;
}
input {
  max-width: 640px;
}
.results {
  flex: 1;
  padding: 0 16px 24px;
  overflow-y: auto;
}
h2 {
  padding: 16px 8px 4px;
  font-size: inherit;
  font-weight: 600;
}
h2 span {
  margin-left: 6px;
  font-size: var(--size-small);
  font-weight: 400;
}
button {
  display: flex;
  align-items: baseline;
  gap: 12px;
  width: 100%;
  padding: 4px 8px;
  border-radius: var(--radius);
}
button:hover {
  background: var(--hover);
}
.number {
  flex: none;
  min-width: 4ch;
  font: var(--size-small) var(--font-mono);
  text-align: end;
}
</style>
