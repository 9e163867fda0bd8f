<script setup lang="ts">
import { computed } from 'vue'
import { STALE, wouldWrite, type FoldReport } from '@core/living/reports'
import { nameOf } from '@core/paths'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import FoldChanges from './FoldChanges.vue'
import type { FoldChoice } from './folds'

const { report, completing } = defineProps<{ report: FoldReport; completing: boolean }>()
defineEmits<{ answer: [choice: FoldChoice] }>()

const canForce = computed(() =>
  report.capabilities.some(({ faults }) => faults.length > 0 && faults.every(({ code }) => code === STALE)),
)
const action = computed(() =>
  report.archive ? 'Fold and Archive' : completing ? 'Fold and Complete' : 'Fold',
)
</script>

<template>
  <UiDialog
    :title="`Fold ${nameOf(report.spec)} into the living specs?`"
    :width="760"
    @dismiss="$emit('answer', 'cancel')"
  >
    <div class="changes" tabindex="0" role="group" aria-label="Changes">
      <FoldChanges :report="report" />
      <p v-if="report.archive && !report.blocked" class="quiet">The change moves to {{ report.archive }}.</p>
    </div>
    <template #actions>
      <UiButton @click="$emit('answer', 'cancel')">Cancel</UiButton>
      <UiButton v-if="completing" @click="$emit('answer', 'skip')">Complete Without Folding</UiButton>
      <UiButton v-if="canForce" @click="$emit('answer', 'force')">Fold Anyway</UiButton>
      <UiButton v-if="wouldWrite(report)" primary autofocus @click="$emit('answer', 'fold')">{{
        action
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.changes {
  display: grid;
  gap: 14px;
}
</style>
