<script setup lang="ts">
import type { OpenQuestion } from '@core/review/sign-off-subjects'
import { api } from '@renderer/app/api'
import WordsField from '../shape/WordsField.vue'
import { useDraft } from './draft'
import { useSignOff } from './store'

const { question } = defineProps<{ question: OpenQuestion }>()

const signOff = useSignOff()
const { text, save } = useDraft(`answer ${question.text}`)

const answer = () =>
  save((words) =>
    api.review.answer({ spec: signOff.spec, id: question.id, text: words, asked: question.text }),
  )
</script>

<template>
  <WordsField
    v-model="text"
    label="Answer"
    placeholder="The words that take the question's place"
    field="answer"
    :spec="signOff.spec"
    :question="question.text"
    :actions="[{ label: 'Save Answer', run: answer }]"
    @cancel="signOff.closeEditor"
  />
</template>
