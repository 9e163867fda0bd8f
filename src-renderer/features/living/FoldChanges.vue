<script setup lang="ts">
import type { RequirementChange } from '@core/living/fold'
import type { FoldReport } from '@core/living/reports'
import { nameOf } from '@core/paths'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiWordDiff from '@renderer/ui/UiWordDiff.vue'

/** Each delta against the requirement that it changes. */
defineProps<{ report: FoldReport }>()

const VERBS = { added: 'Added', modified: 'Modified', removed: 'Removed', renamed: 'Renamed' }
const STATES = {
  changed: { tone: 'accent', label: 'Will change' },
  unchanged: { tone: 'good', label: 'Up to date' },
  refused: { tone: 'bad', label: 'Refused' },
} as const

/** The words under the heading, without the markup that only frames them. */
const bodyOf = (text: string) =>
  text
    .replace(/^.*/, '')
    .replace(/^#+ |^<!-- | -->$|\*\*(?=[A-Z]+\*\*)|(?<=\*\*[A-Z]+)\*\*/gm, '')
    .trim()

const hasBody = ({ verb, before, after }: RequirementChange) =>
  verb !== 'renamed' && bodyOf(before + after) !== ''
</script>

<template>
  <div class="changes">
    <UiNotice v-if="report.blocked" tone="bad">{{ report.blocked }}</UiNotice>
    <section v-for="one in report.capabilities" :key="one.name" :aria-label="one.name">
      <header>
        <h3>{{ one.name }}</h3>
        <UiBadge :tone="STATES[one.state].tone">{{ STATES[one.state].label }}</UiBadge>
        <span class="quiet truncated">{{ one.spec }}</span>
      </header>
      <UiNotice v-for="({ message, line }, index) in one.faults" :key="index" tone="bad">
        {{ message }} <span class="quiet">{{ nameOf(one.source) }}, line {{ line }}</span>
      </UiNotice>
      <UiNotice v-for="({ requirement, spec }, index) in one.overlaps" :key="index">
        {{ nameOf(spec) }} also changes “{{ requirement }}”. The second to fold must take in the first.
      </UiNotice>
      <div v-for="(change, index) in one.changes" :key="index" class="change">
        <span class="caption">{{ VERBS[change.verb] }}</span>
        <UiWordDiff
          class="name"
          :before="change.verb === 'renamed' ? change.formerName : change.name"
          :after="change.name"
        />
        <UiWordDiff
          v-if="hasBody(change)"
          class="body"
          :before="bodyOf(change.before)"
          :after="bodyOf(change.after)"
        />
      </div>
    </section>
  </div>
</template>

<style scoped>
.changes,
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
section + section {
  margin-top: 14px;
}
header {
  display: flex;
  align-items: center;
  gap: 10px;
}
h3 {
  font-size: 17px;
  font-weight: 600;
}
.change {
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 8px;
  padding: 10px 0 2px;
  border-top: var(--hairline);
  font-size: 14px;
  overflow-wrap: anywhere;
}
.change > .caption {
  font-size: 11px;
}
.name {
  font-weight: 600;
}
.body {
  grid-column: 2;
  white-space: pre-wrap;
}
</style>
