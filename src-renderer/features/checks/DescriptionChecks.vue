<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { VERY_CLOSE, type SimilarFeature } from '@core/checks/similarity'
import { checkWriting } from '@core/checks/writing'
import { api } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useNewSpec } from '../create/store'
import WritingAdvice from './WritingAdvice.vue'

const { description } = defineProps<{ description: string }>()

const PAUSE_MS = 300

const findings = computed(() => checkWriting(description))
const similar = shallowRef<SimilarFeature[]>([])

watch(
  () => description,
  (text, _before, onCleanup) => {
    let stale = false
    const pause = setTimeout(async () => {
      // A text that is too long is refused by Create Spec, in its own words.
      const found = text.trim() === '' ? [] : await api.checks.similar({ description: text }).catch(() => [])
      if (!stale) similar.value = found
    }, PAUSE_MS)
    onCleanup(() => {
      stale = true
      clearTimeout(pause)
    })
  },
  { immediate: true },
)

function open({ spec, file, line }: SimilarFeature) {
  useNewSpec().open = false
  useNavigation().go({ page: 'spec', subject: spec, part: file, line })
}
</script>

<template>
  <WritingAdvice :findings="findings" />
  <UiNotice v-for="match in similar" :key="match.spec" tone="accent" aria-label="Similar feature">
    <b>{{ match.score >= VERY_CLOSE ? 'Very close' : 'Close' }} to {{ match.title }}</b>
    <span class="quiet"> · shares {{ match.shared.join(', ') }}</span>
    <div v-if="match.text !== match.title" class="truncated" :title="match.text">
      {{ match.id }} {{ match.text }}
    </div>
    <template #actions>
      <UiButton title="Comment there to extend it. Your description is kept." @click="open(match)"
        >Open</UiButton
      >
    </template>
  </UiNotice>
</template>

<style scoped>
b {
  font-weight: 600;
}
.truncated {
  contain: inline-size;
}
</style>
