<script setup lang="ts">
import { isRefused, wouldWrite } from '@core/living/reports'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import FoldChanges from './FoldChanges.vue'
import { useFolds } from './folds'
import LivingPane from './LivingPane.vue'

defineProps<{ spec: Spec }>()
const folds = useFolds()
</script>

<template>
  <LivingPane v-if="folds.report">
    <div class="lead">
      <p class="quiet">
        {{
          wouldWrite(folds.report) || isRefused(folds.report)
            ? 'What this spec changes in the living specs when it is completed.'
            : 'Nothing of this spec is waiting to be folded.'
        }}
      </p>
      <UiButton v-if="folds.report.canUndo" icon="discard" @click="folds.undo(spec.path)">Undo Fold</UiButton>
      <UiButton v-if="wouldWrite(folds.report) || isRefused(folds.report)" @click="folds.fold(spec.path)"
        >Fold Now…</UiButton
      >
    </div>
    <FoldChanges :report="folds.report" />
  </LivingPane>
</template>
