<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useFolds } from './folds'

const FoldDialog = defineAsyncComponent(() => import('./FoldDialog.vue'))
const folds = useFolds()
</script>

<template>
  <FoldDialog
    v-if="folds.asking"
    :key="folds.asking.report.spec"
    :report="folds.asking.report"
    :completing="folds.asking.completing"
    @answer="folds.asking.answer($event)"
  />
</template>
