<script setup lang="ts">
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import { useQuestions } from './questions'

const questions = useQuestions()
</script>

<template>
  <UiDialog v-if="questions.open" :title="questions.open.title" @dismiss="questions.open.answer(false)">
    <p class="quiet">{{ questions.open.message }}</p>
    <template v-for="(items, heading) in questions.open.lists" :key="heading">
      <section v-if="items.length > 0">
        <h3 class="caption">{{ heading }}</h3>
        <ul :aria-label="heading">
          <li v-for="item in items" :key="item">{{ item }}</li>
        </ul>
      </section>
    </template>
    <template #actions>
      <UiButton @click="questions.open.answer(false)">Cancel</UiButton>
      <UiButton primary @click="questions.open.answer(true)">{{ questions.open.action }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
ul {
  max-height: 18vh;
  margin: 4px 0 0;
  padding: 0;
  overflow-y: auto;
  font: var(--size-small) / 1.6 var(--font-mono);
  list-style: none;
}
</style>
