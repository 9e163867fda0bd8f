<script setup lang="ts">
import { computed, defineAsyncComponent, nextTick, ref, useTemplateRef } from 'vue'
import { isFrozen, type ShownStory } from '@core/acceptance/shown'
import type { AcceptanceTest } from '@core/acceptance/stored'
import { isRed, OUTCOME_WORDS } from '@core/red-check/outcome'
import { api } from '@renderer/app/api'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useApproval } from '../approval/store'
import RemarkField from './RemarkField.vue'
import { pendingCommentsOf, useTests } from './store'
import TestCode from './TestCode.vue'

const { spec, story, test } = defineProps<{
  spec: string
  story: ShownStory
  test: AcceptanceTest
  isChangeable: boolean
}>()

const TestEditor = defineAsyncComponent(() => import('./TestEditor.vue'))

const approval = useApproval()
const tests = useTests()
const key = tests.keyOf(test.path)
const toggle = useTemplateRef('toggle')
const expanded = ref(!isFrozen(story))
const remark = computed(() => {
  const found = tests.remarks.get(key)
  return found?.kind === 'comment' ? undefined : found
})
const comments = computed(() => pendingCommentsOf(story).filter(({ about }) => about === test.path))

const badge = computed(() => {
  const { label } = OUTCOME_WORDS[test.outcome]
  if (!isRed(test.outcome)) return { label, tone: 'quiet' as const }
  // The code may be there by now.
  return story.state === 'frozen'
    ? { label: 'Red when frozen', tone: 'quiet' as const }
    : { label, tone: 'bad' as const }
})

async function close(drafts: Map<string, unknown>) {
  drafts.delete(key)
  await nextTick()
  toggle.value?.focus()
}

async function submit() {
  if (!remark.value) return
  const { kind, text } = remark.value
  if (kind === 'ask') await tests.ask(test.path, text)
  else {
    await api.tests.reject({ spec, test: test.path, reason: text })
    tests.remarks.delete(key)
  }
  // The card may go, and the keyboard should stay in its story.
  toggle.value?.closest('.story')?.querySelector<HTMLElement>('h3 button')?.focus({ preventScroll: true })
}
</script>

<template>
  <div class="test" role="group" :aria-label="test.path" @focusin="tests.lastFocused = test.path">
    <div class="head">
      <button ref="toggle" class="name" :aria-expanded="expanded" @click="expanded = !expanded">
        <UiIcon :icon="expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />
        <code class="truncated">{{ test.path }}</code>
        <span class="cites quiet truncated">{{
          [...test.scenarios, ...(test.edited ? ['edited'] : [])].join(' · ')
        }}</span>
      </button>
      <UiBadge v-if="approval.isGreen(test.path)" tone="good">Green now</UiBadge>
      <UiBadge v-else :tone="badge.tone">{{ badge.label }}</UiBadge>
      <template v-if="isChangeable && !tests.edits.has(key)">
        <UiButton plain @click="tests.beginEdit(test)">Edit</UiButton>
        <UiButton plain @click="tests.beginRemark(test.path, 'ask')">Ask Again</UiButton>
        <UiButton plain @click="tests.beginRemark(test.path, 'reject')">Reject</UiButton>
      </template>
    </div>
    <RemarkField
      v-if="remark"
      v-model="remark.text"
      class="asking"
      :kind="remark.kind"
      :send="submit"
      @cancel="close(tests.remarks)"
    />
    <TestEditor v-if="tests.edits.has(key)" :spec="spec" :test="test" @close="close(tests.edits)" />
    <template v-else-if="expanded">
      <TestCode :spec="spec" :test="test" :comments="comments" :is-changeable="isChangeable" />
      <details>
        <summary>
          {{ OUTCOME_WORDS[test.outcome].meaning }}
          <span class="quiet"
            >Output of <code>{{ test.argv.join(' ') }}</code></span
          >
        </summary>
        <pre tabindex="0">{{ test.output || 'It printed nothing.' }}</pre>
      </details>
    </template>
  </div>
</template>

<style scoped>
.test {
  overflow: hidden;
  border: var(--hairline);
  border-radius: var(--radius);
}
.head,
.name {
  display: flex;
  align-items: center;
  gap: 7px;
  height: 34px;
}
.head {
  gap: 2px;
  padding-right: 4px;
  background: var(--side);
}
.head > .badge {
  margin-right: 6px;
}
.name {
  flex: 1;
  min-width: 0;
  padding: 0 8px;
}
.cites {
  flex: 1;
  font-size: var(--size-small);
}
code,
pre {
  font-size: var(--size-small);
}
.asking {
  border-radius: 0;
}
details {
  border-top: var(--hairline);
}
summary::marker {
  color: var(--quiet);
}
summary {
  padding: 7px 12px;
  overflow-wrap: anywhere;
  cursor: pointer;
}
pre {
  max-height: 320px;
  margin: 0;
  padding: 8px 12px;
  overflow-y: auto;
  background: var(--side);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
