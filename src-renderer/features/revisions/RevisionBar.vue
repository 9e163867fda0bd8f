<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@core/words'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useReview } from '../comments/store'
import { keepRevision, undoRevision } from './actions'
import { useChanges } from './store'

/** Asks for the decision on a finished revision of a spec or a lone document. */
const { subject } = defineProps<{ subject: string }>()
defineEmits<{ show: [file: string, line?: number] }>()

const review = useReview(() => subject)
const changes = useChanges()
const revision = computed(() => (review.revision?.state === 'ready' ? review.revision : null))
const outside = computed(
  () => revision.value?.files.flatMap(({ sections }) => sections).filter((one) => one.outside).length ?? 0,
)
const changedSince = computed(
  () => revision.value?.files.filter((one) => one.changedSince).map(({ file }) => file) ?? [],
)
</script>

<template>
  <section v-if="revision" aria-label="Revision">
    <UiNotice :tone="revision.kind === 'refine' ? 'attention' : 'accent'">
      {{ revision.kind === 'refine' ? 'Revised' : 'Regenerated' }}
      <template v-for="({ file, before, after, sections }, index) in revision.files" :key="file">
        <template v-if="index > 0">, </template>
        <span v-if="after === null">{{ file }} (deleted)</span>
        <button v-else class="link" @click="$emit('show', file, sections[0]?.line)">
          {{ file }}{{ before === null ? ' (new)' : '' }}
        </button>
      </template>
      <template v-if="outside > 0"> · {{ plural(outside, 'section') }} changed that had no comment</template>
      <template v-if="changedSince.length > 0"> · {{ changedSince.join(', ') }} changed again since</template>
      <template #actions>
        <UiButton
          v-if="changes.shown"
          icon="arrow-down"
          label="Go to the next change"
          @click="changes.shown.goToNext()"
        />
        <UiButton @click="undoRevision(subject)">Undo</UiButton>
        <UiButton @click="keepRevision(subject)">Keep</UiButton>
      </template>
    </UiNotice>
  </section>
</template>

<style scoped>
.link {
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 2px;
}
</style>
