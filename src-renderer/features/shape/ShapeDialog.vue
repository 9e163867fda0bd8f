<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue'
import { outcomeOf, type Outcome } from '@core/refusal'
import { diffWords } from '@core/review/word-diff'
import {
  previewOf,
  SENTENCE_CHOICES,
  settle,
  undecided,
  VALUE_CHOICES,
  type Choices,
} from '@core/shape/choices'
import type { Proposal, ShapeField } from '@core/shape/proposal'
import { api } from '@renderer/app/api'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import '@renderer/ui/word-diff.css'
import ShapeChoice from './ShapeChoice.vue'

const props = defineProps<{ text: string; field: ShapeField; spec?: string; question?: string }>()
defineEmits<{ use: [text: string]; dismiss: [] }>()

const outcome = shallowRef<Outcome<Proposal>>()
const proposal = computed(() => (outcome.value?.ok ? outcome.value.value : undefined))
const choices = reactive<Choices>({})
const left = computed(() => (proposal.value ? undecided(proposal.value, choices).length : 0))
const preview = computed(() => (proposal.value ? previewOf(proposal.value, choices) : ''))

/** Words can be compared only within one language, so a translation stands in for the proposal. */
const sides = computed(() => {
  const translation = proposal.value?.translation
  const changes = diffWords(props.text.trim(), translation ?? preview.value)
  const without = (hidden: string) => changes.filter(({ kind }) => kind !== hidden)
  return [
    { label: 'Your words', parts: without('added') },
    ...(translation ? [{ label: 'Proposal', parts: [{ kind: 'same' as const, text: preview.value }] }] : []),
    { label: translation ? 'Translated back' : 'Proposal', parts: without('removed') },
  ]
})
const TAGS = { same: 'span', added: 'ins', removed: 'del' }

async function ask() {
  outcome.value = undefined
  outcome.value = await outcomeOf(() => api.shape.propose({ ...props }))
}
void ask()
</script>

<template>
  <UiDialog title="Shape" :width="780" @dismiss="$emit('dismiss')">
    <p v-if="!outcome" class="waiting quiet" role="status">
      <UiIcon icon="loading" spin /> Asking for better words…
    </p>
    <UiNotice v-else-if="!outcome.ok" tone="bad">
      {{ outcome.message }}
      <template #actions><UiButton @click="ask">Try Again</UiButton></template>
    </UiNotice>
    <template v-if="proposal">
      <div class="sides">
        <section v-for="{ label, parts } in sides" :key="label" :aria-label="label">
          <h3 class="caption">{{ label }}</h3>
          <p>
            <component
              :is="TAGS[kind]"
              v-for="({ kind, text: words }, index) in parts"
              :key="index"
              :class="`words-${kind}`"
              >{{ words }}</component
            >
          </p>
        </section>
      </div>
      <div v-if="proposal.introduced.length > 0">
        <h3 class="caption">Added</h3>
        <ShapeChoice
          v-for="item in proposal.introduced"
          :key="item.id"
          v-model="choices[item.id]"
          :label="item.words"
          :options="VALUE_CHOICES"
        >
          <b>{{ item.words }}</b>
          <span class="quiet">
            ·
            {{
              item.from === null
                ? 'added without saying so'
                : item.from
                  ? `assumed from “${item.from}”`
                  : 'assumed'
            }}</span
          >
        </ShapeChoice>
      </div>
      <div v-if="proposal.lost.length > 0">
        <h3 class="caption">Lost</h3>
        <ShapeChoice
          v-for="item in proposal.lost"
          :key="item.id"
          v-model="choices[item.id]"
          :label="item.sentence"
          :options="SENTENCE_CHOICES"
        >
          {{ item.sentence }}
        </ShapeChoice>
      </div>
    </template>
    <template #actions>
      <span class="left quiet" role="status">{{
        left > 0 ? `${left} to decide` : proposal && 'It goes into the field, and is not saved yet.'
      }}</span>
      <UiButton @click="$emit('dismiss')">Keep My Words</UiButton>
      <UiButton
        primary
        :disabled="!proposal || left > 0"
        @click="proposal && $emit('use', settle(proposal, choices))"
        >Use These Words</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.waiting {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 24px 0;
}
.sides {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 24px;
}
.sides p {
  font-size: var(--size-prose);
  line-height: 1.55;
  white-space: pre-wrap;
}
h3 {
  margin: 4px 0 6px;
}
b {
  font-weight: 600;
}
.left {
  flex: 1;
  align-self: center;
}
</style>
