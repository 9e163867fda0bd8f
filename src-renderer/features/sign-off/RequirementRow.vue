<script setup lang="ts">
import { computed, watch, watchPostEffect, useTemplateRef } from 'vue'
import type { SignOff } from '@core/review/sign-off'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiWordDiff from '@renderer/ui/UiWordDiff.vue'
import WritingAdvice from '../checks/WritingAdvice.vue'
import { useDocument } from '../document/context'
import { holderAt } from '../document/lines'
import LineSlot from '../document/LineSlot.vue'
import { showRewording, underline } from './marks'
import RequirementControls from './RequirementControls.vue'
import RequirementField from './RequirementField.vue'
import RowSlot from './RowSlot.vue'
import { useSignOff } from './store'

const { requirement } = defineProps<{ requirement: SignOff }>()

const signOff = useSignOff()
const { article, document: rendered } = useDocument()
const controls = useTemplateRef('controls')

const isCurrent = computed(() => signOff.currentId === requirement.id)
const findings = computed(() =>
  signOff.canEdit && requirement.state !== 'approved' ? requirement.advice : [],
)
const editing = computed(() => {
  const { kind, id } = signOff.editor ?? {}
  return id === requirement.id && kind !== 'answer' ? kind : undefined
})
/** A rewording that cannot be marked in the row itself, such as one in a scenario. */
const changedLines = computed(() => {
  const { state, earlier, decision, wording } = requirement
  if (!decision || state !== 'lapsed' || earlier !== null) return undefined
  const [before, after] = [decision.line.split('\n'), wording.split('\n')]
  const onlyIn = (lines: string[], other: string[]) =>
    lines.filter((line) => !other.includes(line)).join('\n')
  const changed = { before: onlyIn(before, after), after: onlyIn(after, before) }
  return changed.before || changed.after ? changed : { before: decision.line, after: wording }
})
const request = computed(
  () => requirement.decision?.verdict === 'changes_requested' && requirement.decision.comment,
)
const advice = computed(() => findings.value.filter(() => isCurrent.value))

const holderOn = (line: number) =>
  rendered.value && article.value ? holderAt(article.value, line) : undefined

watchPostEffect((onCleanup) => {
  const { line, endLine, earlier } = requirement
  const named = findings.value.filter(({ words }) => words)
  const holder = (earlier !== null || named.length > 0) && holderOn(line)
  if (!holder) return
  const holders = Array.from({ length: endLine - line + 1 }, (_, offset) => holderOn(line + offset) ?? holder)
  const undos = [earlier === null ? null : showRewording(holder, earlier), underline(holders, named)]
  onCleanup(() => undos.forEach((undo) => undo?.()))
})

watchPostEffect((onCleanup) => {
  const holder = isCurrent.value ? holderOn(requirement.line) : undefined
  const row = holder?.closest('.requirement') ?? holder
  row?.classList.add('current-requirement')
  onCleanup(() => row?.classList.remove('current-requirement'))
})

watch(
  () => isCurrent.value && signOff.wantsFocus && controls.value,
  (wanted) => {
    if (!wanted) return
    signOff.wantsFocus = false
    holderOn(requirement.line)?.scrollIntoView({ block: 'center' })
    ;(wanted.$el as HTMLElement).focus({ preventScroll: true })
  },
  { flush: 'post' },
)
</script>

<template>
  <RowSlot :line="requirement.line">
    <RequirementControls
      ref="controls"
      :requirement="requirement"
      :current="isCurrent"
      :findings="findings"
    />
  </RowSlot>
  <LineSlot v-if="editing || changedLines || request || advice.length > 0" :line="requirement.line">
    <UiWordDiff v-if="changedLines" class="note source" v-bind="changedLines" />
    <RequirementField v-if="editing" :key="editing" :requirement="requirement" :kind="editing" />
    <template v-else>
      <div v-if="request" class="note request">
        <UiIcon icon="request-changes" :tone="requirement.state === 'lapsed' ? 'quiet' : 'accent'" />
        <span class="words">{{ request }}</span>
        <span class="quiet">{{ requirement.decision?.by }}</span>
      </div>
      <WritingAdvice :findings="advice" />
    </template>
  </LineSlot>
</template>

<style scoped>
.note {
  padding: 4px 10px;
  border-radius: var(--radius);
  background: var(--side);
  line-height: 20px;
}
.source,
.words {
  flex: 1;
  white-space: pre-wrap;
}
.request {
  display: flex;
  gap: 8px;
}
.request > .icon {
  margin-top: 3px;
}
</style>
