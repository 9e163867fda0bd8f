<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { useOpenSpec } from '../viewer/store'
import AnswerField from './AnswerField.vue'
import { useSignOff } from './store'

defineProps<{ spec: Spec }>()

const open = useOpenSpec()
const signOff = useSignOff()

const statementIn = (requirement: string | null) =>
  signOff.requirements.find(({ id }) => id === requirement)?.text
</script>

<template>
  <UiEmpty v-if="signOff.questions.length === 0" icon="pass" title="No open questions">
    Go back to the spec to approve its requirements.
  </UiEmpty>
  <section v-else class="questions" aria-label="Open questions">
    <h2>Open questions</h2>
    <ul>
      <li v-for="question in signOff.questions" :key="question.id">
        <span class="id quiet">{{ question.id }}</span>
        <div>
          <p class="text">{{ question.text }}</p>
          <p class="quiet">
            <button class="place" @click="open.show(question.file, question.line)">
              {{ [question.file, question.requirement ?? question.section].filter(Boolean).join(' · ') }}
            </button>
            {{ statementIn(question.requirement)?.replace(/\[NEEDS[ \xa0]CLARIFICATION[^\]]*\]/gi, '…') }}
          </p>
        </div>
        <AnswerField
          v-if="signOff.editor?.kind === 'answer' && signOff.editor.id === question.id"
          :key="question.text"
          class="field"
          :question="question"
        />
        <UiButton
          v-else-if="signOff.canEdit"
          :label="`Answer ${question.id}`"
          @click="signOff.editor = { kind: 'answer', id: question.id }"
          >Answer</UiButton
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
.questions {
  padding: 22px 28px 110px;
  overflow-y: auto;
}
.questions > * {
  max-width: 984px;
}
h2 {
  margin-bottom: 8px;
  font-size: 18px;
  font-weight: 620;
}
li {
  display: grid;
  grid-template-columns: 36px minmax(0, 1fr) auto;
  gap: 8px;
  padding: 10px 0;
  border-top: var(--hairline);
}
.id {
  font: 12.5px / 22px var(--font-mono);
}
.text {
  font-size: var(--size-prose);
}
.place {
  margin-right: 4px;
  color: var(--accent);
}
.field {
  grid-column: 2 / -1;
}
</style>
