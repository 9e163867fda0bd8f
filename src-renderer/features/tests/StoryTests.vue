<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { STORY_STATE_LABELS, type ShownStory } from '@core/acceptance/shown'
import type { StoryState } from '@core/acceptance/state'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import type { MenuItem } from '@renderer/ui/menu'
import type { Tone } from '@renderer/ui/tone'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import RemarkField from './RemarkField.vue'
import { useOpenSpec } from '../viewer/store'
import ScenarioList from './ScenarioList.vue'
import { useTests } from './store'
import StoryRemarks from './StoryRemarks.vue'
import TestCard from './TestCard.vue'
import TwoReadings from './TwoReadings.vue'

const { spec, story } = defineProps<{ spec: string; story: ShownStory }>()

const TONES: Record<StoryState, Tone> = {
  none: 'quiet',
  written: 'accent',
  not_red: 'attention',
  failed: 'bad',
  ambiguous: 'attention',
  frozen: 'good',
  lapsed: 'attention',
  frozen_elsewhere: 'quiet',
}

const open = useOpenSpec()
const tests = useTests()
const title = useTemplateRef('title')
const key = tests.keyOf(story.id)
const remark = computed(() => tests.remarks.get(key))
const isChangeable = computed(() => tests.canChange(story))
const isWritable = computed(() => isChangeable.value && story.scenarios.length > 0)

const reword = () => open.show(story.file, story.line)
const writeAt = (task: string | null) => api.tests.writeAt({ spec, story: story.id, task })

function pick(conflict: number, reading: 'a' | 'b') {
  // Its button goes, and the keyboard should stay in the story.
  title.value?.focus({ preventScroll: true })
  return tests.pick(story.id, conflict, reading)
}

const menu = computed((): MenuItem[] => [
  {
    label: story.tests.length > 0 ? 'Write Tests Again' : 'Write Tests',
    icon: 'beaker',
    run: () => tests.write([story.id]),
  },
  {
    label: story.heldOut ? 'Write Without Held-Out Tests' : 'Write with Held-Out Tests',
    icon: 'eye-closed',
    run: () => tests.write([story.id], !story.heldOut),
  },
  { label: 'Ask with a Comment…', icon: 'comment', run: () => tests.beginRemark(story.id, 'ask') },
  { label: 'Reword the Story', icon: 'edit', run: reword },
  ...(tests.shown?.tasks ?? []).map(({ id, text }, index) => ({
    label: `Write Tests at ${id}`,
    icon: id === story.task ? 'check' : undefined,
    hint: text,
    separated: index === 0,
    run: () => writeAt(id),
  })),
])
</script>

<template>
  <section class="story" role="group" :aria-label="story.id">
    <header>
      <h3>
        <code v-if="story.id !== story.title" class="quiet">{{ story.id }}</code>
        <button ref="title" class="truncated" :title="story.title" @click="reword">{{ story.title }}</button>
      </h3>
      <span v-if="story.progress" class="progress quiet" role="status">
        <UiIcon icon="sync" tone="accent" :spin="story.progress !== 'Waiting'" />{{ story.progress }}…
      </span>
      <template v-else>
        <span v-if="story.frozenBy" class="quiet">by {{ story.frozenBy }}</span>
        <UiBadge :tone="TONES[story.state]">{{ STORY_STATE_LABELS[story.state] }}</UiBadge>
      </template>
      <UiMenu v-if="isWritable" :items="menu" align="end" @closed="remark && $event.preventDefault()">
        <UiButton icon="ellipsis" :label="`Actions for ${story.id}`" />
      </UiMenu>
    </header>

    <template v-if="!story.progress">
      <UiNotice v-if="story.failure" tone="bad">
        {{ story.failure }} {{ story.tests.length > 0 ? 'These are the earlier tests.' : '' }}
        <template v-if="isWritable && story.tests.length === 0" #actions>
          <UiButton plain @click="tests.write([story.id])">Try Again</UiButton>
        </template>
      </UiNotice>
      <UiNotice
        v-if="story.advice"
        :tone="story.tampered ? 'bad' : TONES[story.state] === 'attention' ? 'attention' : 'quiet'"
      >
        {{ story.advice }}
        <template v-if="story.state === 'ambiguous'" #actions>
          <UiButton plain @click="reword">Reword the Story</UiButton>
        </template>
      </UiNotice>
    </template>
    <RemarkField
      v-if="remark"
      v-model="remark.text"
      kind="ask"
      :send="() => tests.ask(story.id, remark?.text ?? '')"
      @cancel="tests.remarks.delete(key)"
    />
    <template v-for="(conflict, index) in story.conflicts" :key="index">
      <TwoReadings
        v-if="!conflict.picked"
        :conflict="conflict"
        :disabled="!isChangeable"
        @pick="pick(index + 1, $event)"
      />
    </template>

    <ScenarioList :story="story" />
    <TestCard
      v-for="test in story.tests"
      :key="test.path"
      :spec="spec"
      :story="story"
      :test="test"
      :is-changeable="isChangeable"
    />

    <p v-if="story.heldOut" class="fact quiet">
      <UiIcon icon="eye-closed" />
      {{ plural(story.heldOut.count, 'held-out test') }}
      <code class="truncated" :title="story.heldOut.digest">{{ story.heldOut.digest }}</code>
    </p>
    <p v-if="story.task" class="fact quiet">
      <UiIcon icon="watch" />A run writes this story's tests at {{ story.task }}.
      <UiButton v-if="tests.isOpen" plain @click="writeAt(null)">Revoke</UiButton>
    </p>
    <StoryRemarks :spec="spec" :story="story" />
  </section>
</template>

<style scoped>
.story {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding-top: 10px;
}
header,
.progress,
.fact {
  display: flex;
  align-items: center;
  gap: 8px;
}
header {
  min-height: 26px;
}
h3 {
  display: flex;
  flex: 1;
  align-items: baseline;
  gap: 9px;
  min-width: 0;
  font-size: var(--size-prose);
  font-weight: 600;
}
code {
  font-size: var(--size-small);
  font-weight: 400;
}
.fact {
  white-space: nowrap;
}
</style>
