<script setup lang="ts">
import { checkRequirement } from '@core/checks/writing'
import type { SignOff } from '@core/review/sign-off'
import { api } from '@renderer/app/api'
import WordsField from '../shape/WordsField.vue'
import { useDraft } from './draft'
import { seenOf, useSignOff } from './store'

const { requirement, kind } = defineProps<{ requirement: SignOff; kind: 'edit' | 'request' }>()

const signOff = useSignOff()
const { id, statement, decision } = requirement
// As they were when the field opened, so that an edit never overwrites words that came later.
const about = { spec: signOff.spec, id, seen: seenOf([requirement]) }
const { text, save } = useDraft(`${kind} ${id}`, kind === 'edit' ? statement : (decision?.comment ?? ''))

const edit = (approve: boolean) => save((words) => api.review.edit({ ...about, text: words, approve }))
const request = () => save((words) => api.review.request({ ...about, text: words }))
</script>

<template>
  <WordsField
    v-if="kind === 'edit'"
    v-model="text"
    :label="`Wording of ${id}`"
    field="requirement"
    :spec="signOff.spec"
    :check="(wording) => checkRequirement({ id, wording })"
    :actions="[
      { label: 'Save and Approve', run: () => edit(true) },
      { label: 'Save', run: () => edit(false) },
    ]"
    @cancel="signOff.closeEditor"
  />
  <WordsField
    v-else
    v-model="text"
    :label="`Change to ${id}`"
    placeholder="What should change? The next Refine sends this."
    :actions="[{ label: 'Request Change', run: request }]"
    @cancel="signOff.closeEditor"
  />
</template>
