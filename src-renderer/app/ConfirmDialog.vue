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
    <div
      v-if="questions.open.commands?.length"
      class="commands"
      role="group"
      aria-label="Commands"
      tabindex="0"
    >
      <section v-for="[file, commands] in questions.open.commands" :key="file">
        <h3 class="quiet">{{ file }}</h3>
        <ul :aria-label="file">
          <li v-for="(command, index) in commands" :key="index">{{ command }}</li>
        </ul>
      </section>
    </div>
    <template #actions>
      <UiButton autofocus @click="questions.open.answer(false)">Cancel</UiButton>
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
.commands {
  display: grid;
  gap: 10px;
  max-height: 42vh;
  padding: 10px 0;
  overflow-y: auto;
  border-block: var(--hairline);
}
.commands h3 {
  font-size: var(--size-small);
  font-weight: 500;
}
.commands ul {
  max-height: none;
  margin-top: 2px;
}
.commands li {
  padding-left: 2ch;
  text-indent: -2ch;
}
</style>
