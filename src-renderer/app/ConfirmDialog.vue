<script setup lang="ts">
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { useQuestions } from './questions'

const questions = useQuestions()
</script>

<template>
  <UiDialog v-if="questions.open" :title="questions.open.title" @dismiss="questions.open.answer(false)">
    <p class="quiet">{{ questions.open.message }}</p>
    <template #actions>
      <UiButton @click="questions.open.answer(false)">Cancel</UiButton>
      <UiButton primary @click="questions.open.answer(true)">{{ questions.open.action }}</UiButton>
    </template>
  </UiDialog>
</template>
