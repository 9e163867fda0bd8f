<script setup lang="ts">
import { isFrozen, type ShownStory } from '@core/acceptance/shown'
import { GIVEN_WORD, THEN_WORD, WHEN_WORD } from '@core/documents/vocabulary'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'

const { story } = defineProps<{ story: ShownStory }>()

const KEYWORD = new RegExp(
  `(?<!\\p{L})(${GIVEN_WORD}|${WHEN_WORD}|${THEN_WORD}|GIVEN|WHEN|THEN)(?!\\p{L})`,
  'u',
)

/** OpenSpec names its scenarios. */
const isNumbered = (id: string) => /^\S*\d$/.test(id)
const whyUntestable = (id: string) => story.untestable.find(({ scenario }) => scenario === id)?.why
</script>

<template>
  <ul v-if="story.scenarios.length > 0" aria-label="Scenarios">
    <li v-for="{ id, text } in story.scenarios" :key="id">
      <code v-if="isNumbered(id)" class="quiet">{{ id }}</code>
      <p>
        <b v-if="!isNumbered(id)" class="name">{{ id }}</b>
        <span v-for="(part, index) in text.split(KEYWORD)" :key="index" :class="{ keyword: index % 2 }">{{
          part
        }}</span>
        <span v-if="whyUntestable(id)" class="why quiet"
          >Its author finds it untestable: {{ whyUntestable(id) }}</span
        >
      </p>
      <UiBadge v-if="story.uncovered.includes(id)" :tone="isFrozen(story) ? 'quiet' : 'attention'"
        >Uncovered</UiBadge
      >
      <span v-else-if="story.tests.length > 0" class="covered quiet"
        ><UiIcon icon="check" tone="good" />Covered</span
      >
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding: 7px 0;
  border-top: var(--hairline);
}
li:last-child {
  border-bottom: var(--hairline);
}
code {
  flex: none;
  min-width: 42px;
  font-size: var(--size-small);
}
p {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
.name,
.keyword {
  font-weight: 600;
}
.keyword {
  color: var(--accent);
}
.name,
.why {
  display: block;
}
.covered {
  display: flex;
  align-self: start;
  align-items: center;
  gap: 4px;
  font-size: var(--size-small);
  line-height: 19px;
}
</style>
