<script setup lang="ts">
import { computed } from 'vue'
import { STATUS_LABELS } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { dayLabel } from '@core/words'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import EditButton from '../document/EditButton.vue'
import type { HeaderFacts } from '../document/folding'
import { toneOf } from '../specs/marks'
import { specMenuOf } from '../specs/menus'
import SpecFact from './SpecFact.vue'

const { spec, facts } = defineProps<{ spec: Spec; facts: HeaderFacts }>()

const date = computed(() => {
  if (!facts.date) return dayLabel(spec.modifiedAt, Date.now())
  // Any other spelling could be day first or month first, so it stays as it was written.
  const noon = /^\d{4}-\d\d-\d\d$/.test(facts.date) ? Date.parse(`${facts.date}T12:00`) : NaN
  return Number.isNaN(noon) ? facts.date : dayLabel(noon, Date.now())
})
const origin = computed(() => [facts.branch, date.value].filter(Boolean).join(' · '))
const menu = computed(() => specMenuOf([spec]))
</script>

<template>
  <header class="spec-header">
    <div class="title">
      <h1 class="page-title truncated" :title="spec.title">{{ spec.title }}</h1>
      <UiBadge :tone="toneOf(spec)" role="status" aria-label="Status">{{
        STATUS_LABELS[spec.status]
      }}</UiBadge>
      <span
        v-if="spec.fromFiles"
        class="quiet from-files"
        title="Its run record is missing or behind its documents."
      >
        from files
      </span>
      <span class="origin quiet">
        <UiIcon v-if="facts.branch" icon="git-branch" />
        <span class="truncated" :title="origin">{{ origin }}</span>
      </span>
      <FeatureRegion region="spec.actions" :spec="spec" />
      <EditButton />
      <UiMenu :items="menu" align="end"
        ><UiButton icon="ellipsis" label="More actions for this spec"
      /></UiMenu>
    </div>
    <div class="facts">
      <SpecFact v-if="spec.tasks.total > 0" :count="spec.tasks.done" :of="spec.tasks.total" noun="task" />
      <SpecFact
        v-if="spec.openQuestions > 0"
        :count="spec.openQuestions"
        noun="open question"
        tone="attention"
      />
      <SpecFact v-if="spec.pendingComments > 0" :count="spec.pendingComments" noun="comment"
        >pending</SpecFact
      >
      <FeatureRegion region="spec.facts" :spec="spec" />
    </div>
  </header>
</template>

<style scoped>
.spec-header {
  padding: 15px 24px 13px;
  border-bottom: var(--hairline);
}
.title {
  display: flex;
  align-items: center;
  gap: 12px;
}
.from-files {
  flex: none;
  margin-left: -5px;
  font-size: var(--size-small);
}
.origin {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  gap: 3px;
  min-width: 60px;
}
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 20px;
  min-height: 19px;
  margin-top: 6px;
}
/* The title needs the room more. */
@container page (width < 600px) {
  .origin {
    visibility: hidden;
    min-width: 0;
    margin-left: -12px;
  }
  .facts {
    column-gap: 14px;
  }
}
@media (height < 640px) {
  .spec-header {
    padding-block: 8px 6px;
  }
  .facts {
    margin-top: 0;
  }
}
</style>
