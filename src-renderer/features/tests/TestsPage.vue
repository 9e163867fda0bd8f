<script setup lang="ts">
import { computed } from 'vue'
import { NO_STORIES, summaryOf } from '@core/acceptance/shown'
import { isBug } from '@core/red-check/bug'
import type { Spec } from '@core/specs/spec'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import { useGradually } from '@renderer/ui/gradually'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import ProofSheet from '../proof/ProofSheet.vue'
import { useTests } from './store'
import StoryTests from './StoryTests.vue'

const { spec } = defineProps<{ spec: Spec }>()

const tests = useTests()

const stories = useGradually(() => tests.stories, { atOnce: 4 })

const summary = computed(() => {
  if (isBug(spec.record) || tests.stories.length === 0) return ''
  return tests.stories.every(({ state }) => state === 'none')
    ? 'Have tests written for each story, and see them fail, before there is any code.'
    : summaryOf(tests.stories)
})
</script>

<template>
  <ProofSheet title="Tests">
    <template #summary>{{ summary }}</template>
    <template v-if="tests.shown && !tests.shown.refusal" #actions>
      <UiButton v-if="tests.isWriting" icon="debug-stop" @click="tests.stop">Stop</UiButton>
      <template v-else-if="tests.isOpen">
        <UiButton v-if="tests.pendingComments > 0" icon="send" @click="tests.send">
          Send Comments · {{ tests.pendingComments }}
        </UiButton>
        <UiButton v-if="tests.unwritten.length > 0" icon="beaker" @click="tests.write()"
          >Write Tests</UiButton
        >
      </template>
      <FeatureRegion region="tests.actions" :spec="spec" />
    </template>
    <FeatureRegion v-if="isBug(spec.record)" region="tests.reproductions" :spec="spec" />
    <UiNotice v-else-if="tests.error" tone="bad">{{ tests.error }}</UiNotice>
    <UiNotice v-else-if="tests.shown?.stories.length === 0" tone="quiet">
      {{ tests.shown.refusal ?? NO_STORIES }}
    </UiNotice>
    <StoryTests v-for="story in stories" :key="`${spec.path} ${story.id}`" :spec="spec.path" :story="story" />
  </ProofSheet>
</template>
