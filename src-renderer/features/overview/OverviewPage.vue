<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { Heading } from '@core/documents/document'
import type { Spec } from '@core/specs/spec'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import { useGradually } from '@renderer/ui/gradually'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import DocumentOutline from '../document/DocumentOutline.vue'
import CheckList from './CheckList.vue'
import CoverageList from './CoverageList.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'
import OverviewSection from './OverviewSection.vue'
import RunLog from './RunLog.vue'
import { useOverview } from './store'
import './overview.css'

const { spec } = defineProps<{ spec: Spec }>()

const overview = useOverview()
const record = computed(() => spec.record)
const decisions = useGradually(() => record.value?.decisions ?? [], { atOnce: 30 })
const traces = useGradually(() => overview.traces, { atOnce: 30 })
const expectations = computed(() =>
  [
    { title: 'Must stay true', lines: record.value?.constraints ?? [] },
    { title: 'Out of scope', lines: record.value?.outOfScope ?? [] },
  ].filter(({ lines }) => lines.length > 0),
)
const scope = computed(() => [
  ...(record.value?.areas ?? []),
  ...(record.value?.size ? [`${record.value.size} change`] : []),
])

// Read from the page, because other features add sections of their own.
const sheet = useTemplateRef('sheet')
const headings = shallowRef<Heading[]>()
const current = ref(0)
const titles = () => [...(sheet.value?.querySelectorAll('h2') ?? [])]

function listHeadings() {
  headings.value = titles().map((title, line) => {
    title.id ||= `overview-${line}`
    return { id: title.id, text: title.textContent, level: 2, line }
  })
}

function trackSection({ currentTarget }: Event) {
  const middle = (currentTarget as HTMLElement).getBoundingClientRect().top + 120
  current.value = titles().findLastIndex((title) => title.getBoundingClientRect().top < middle)
}

const observer = new MutationObserver(listHeadings)
onMounted(() => {
  listHeadings()
  if (sheet.value) observer.observe(sheet.value, { childList: true })
})
onUnmounted(() => observer.disconnect())
</script>

<template>
  <div class="overview" @scroll.passive="trackSection">
    <UiEmpty v-if="headings?.length === 0 && overview.lastWrite" icon="book" title="Nothing is recorded yet">
      Run a step, and what it did shows here.
    </UiEmpty>
    <div ref="sheet" class="overview-sheet" role="region" aria-label="Overview">
      <section v-if="record && (record.intent || record.approach || scope.length > 0)" class="intent">
        <h2 class="caption">Intent</h2>
        <p v-if="record.intent" class="goal"><UiCodeText :text="record.intent" /></p>
        <p v-if="record.approach" class="quiet"><UiCodeText :text="record.approach" /></p>
        <p v-if="scope.length > 0" class="quiet scope"><UiCodeText :text="scope.join(' · ')" /></p>
      </section>

      <OverviewSection v-if="expectations.length > 0" title="Expectations">
        <div class="pair">
          <div v-for="{ title, lines } in expectations" :key="title" class="card">
            <h3 class="caption">{{ title }}</h3>
            <ul>
              <li v-for="line in lines" :key="line"><UiCodeText :text="line" /></li>
            </ul>
          </div>
        </div>
      </OverviewSection>

      <OverviewSection v-if="record?.checks.length" title="Verified">
        <CheckList :checks="record.checks" />
      </OverviewSection>

      <OverviewSection v-if="record?.decisions.length" title="Decisions">
        <ul class="cards">
          <li v-for="({ decision, why, rejected }, index) in decisions" :key="index" class="card">
            <b>{{ index + 1 }} · <UiCodeText :text="decision" /></b>
            <p v-if="why"><UiCodeText :text="why" /></p>
            <p v-if="rejected" class="quiet">Rejected: <UiCodeText :text="rejected" /></p>
          </li>
        </ul>
      </OverviewSection>

      <OverviewSection
        v-if="overview.traces.length > 0 && (spec.tasks.total > 0 || record?.coverage.length)"
        title="Coverage"
      >
        <CoverageList :traces="traces" :with-tests="overview.withTests" />
      </OverviewSection>

      <OverviewSection v-if="record?.concerns.length" title="Concerns">
        <ul class="rows">
          <li v-for="({ note, origin }, index) in record.concerns" :key="index">
            <span class="main"><UiCodeText :text="note" /></span>
            <span class="aside">{{ origin }}</span>
          </li>
        </ul>
      </OverviewSection>

      <FeatureRegion region="overview.sections" :spec="spec" />
      <RunLog v-if="record" :spec="spec" :record="record" />
    </div>
    <DocumentOutline
      v-if="headings && headings.length > 1"
      class="outline"
      :headings="headings"
      :line="current"
      @choose="titles()[$event]?.scrollIntoView()"
    />
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 768px) 156px;
  justify-content: center;
  gap: 0 44px;
  min-height: 0;
  padding-right: 12px;
  overflow-y: auto;
  scroll-padding-top: 20px;
}
.overview-sheet {
  grid-column: 1;
}
.intent {
  display: grid;
  gap: 6px;
}
.goal {
  font-size: 21px;
  letter-spacing: -0.01em;
  line-height: 1.35;
}
.scope {
  font-size: var(--size-control);
}
.pair {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 12px;
}
.pair li {
  margin-top: 5px;
}
.cards {
  display: grid;
  gap: 8px;
}
.card {
  padding: 11px 14px;
  border: var(--hairline);
  border-radius: var(--radius-large);
}
b {
  font-weight: 600;
}
@container page (width < 940px) {
  .overview {
    grid-template-columns: minmax(0, 768px);
    padding-right: 24px;
  }
  .overview .outline {
    display: none;
  }
}
</style>
