<script setup lang="ts">
import { computed, ref } from 'vue'
import { adviceOf, type WritingFinding } from '@core/checks/writing'
import type { SignOff } from '@core/review/sign-off'
import { STATE_LABELS } from '@core/review/sign-off-state'
import { dayLabel } from '@core/words'
import { useToasts } from '@renderer/app/toasts'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { rowActions } from './actions'
import { useSignOff } from './store'

const { requirement } = defineProps<{ requirement: SignOff; current: boolean; findings: WritingFinding[] }>()

const signOff = useSignOff()
/** A menu is costly, and a spec can have hundreds of rows, so each gets its own when it is first approached. */
const approached = ref(false)

const actions = computed(() => rowActions().filter(({ applies }) => applies(requirement)))
const main = computed(() => actions.value.find(({ id }) => id === 'approve' || id === 'answer'))
const menu = computed(() =>
  actions.value.map(({ label, icon, key, run }) => ({
    label,
    icon,
    hint: key,
    run: () => later(() => run(requirement)),
  })),
)
const decided = computed(() => {
  const { by, at } = requirement.decision ?? {}
  return [by && `By ${by}`, at && dayLabel(at * 1000, Date.now())].filter(Boolean).join(', ')
})

/** A closing menu hands the focus back to its button, which would take it from a field that has just opened. */
const later = (run: () => unknown) =>
  new Promise((resolve) => setTimeout(resolve)).then(run).catch(useToasts().showError)

function runMain({ currentTarget }: Event) {
  // The button is about to go, and the focus must not go with it.
  ;(currentTarget as HTMLElement).parentElement?.focus({ preventScroll: true })
  return main.value?.run(requirement)
}
</script>

<template>
  <span
    class="controls"
    :class="{ current }"
    role="group"
    tabindex="-1"
    :aria-label="`${requirement.id}: ${STATE_LABELS[requirement.state]}`"
    @pointerenter="approached = true"
    @click.capture="signOff.currentId = requirement.id"
    @keyup.tab="signOff.currentId = requirement.id"
  >
    <UiButton
      v-if="findings.some(({ words }) => !words)"
      icon="lightbulb"
      :label="findings.map(adviceOf).join('\n')"
    />
    <UiMenu v-if="actions.length > 0 && (approached || current)" :items="menu" align="end">
      <UiButton class="more" icon="ellipsis" :label="`More for ${requirement.id}`" />
    </UiMenu>
    <UiIcon v-else-if="actions.length > 0" class="more placeholder" icon="ellipsis" tone="quiet" />
    <span v-if="requirement.state === 'approved'" class="approved" :title="decided"
      ><UiIcon icon="pass-filled" />Approved</span
    >
    <UiBadge
      v-else-if="requirement.state !== 'open'"
      :tone="requirement.state === 'lapsed' ? 'attention' : 'accent'"
      :title="decided"
    >
      {{ STATE_LABELS[requirement.state] }}
    </UiBadge>
    <UiButton v-if="main" :label="`${main.label} ${requirement.id}`" @click="runMain">{{
      main.label
    }}</UiButton>
  </span>
</template>

<style scoped>
.controls {
  display: flex;
  align-items: center;
  gap: 4px;
  border-radius: var(--radius);
  outline-offset: 1px;
  font-size: var(--size-small);
}
.approved {
  display: flex;
  align-items: center;
  gap: 4px;
  color: var(--good);
  white-space: nowrap;
}
.placeholder {
  width: 26px;
}
.more {
  opacity: 0;
}
:is(.current, :hover, .requirement:hover *, tr:hover *) > .more {
  opacity: 1;
}
</style>
