<script setup lang="ts">
import { computed } from 'vue'
import type { Spec } from '@core/specs/spec'
import type { MenuItem } from '@renderer/ui/menu'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { useApproval } from '../approval/store'
import { useSignOff } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const approval = useApproval()
const signOff = useSignOff()
const approved = computed(() => signOff.requirements.filter(({ state }) => state === 'approved').length)

const items = computed((): MenuItem[] => [
  { label: 'Next Requirement', icon: 'arrow-down', hint: 'J', run: () => signOff.move(1) },
  { label: 'Previous Requirement', icon: 'arrow-up', hint: 'K', run: () => signOff.move(-1) },
  ...(signOff.canDecide && signOff.rest.length > 0
    ? [
        {
          label: `Approve the Rest (${signOff.rest.length})`,
          icon: 'check-all',
          hint: 'Shift+A',
          separated: true,
          run: signOff.approveRest,
        },
      ]
    : []),
  ...(approval.isOffered(spec)
    ? [{ label: 'Approve and Run…', icon: 'lock', run: () => approval.ask(spec) }]
    : []),
])
</script>

<template>
  <UiMenu v-if="signOff.requirements.length > 0 && (signOff.canEdit || approved > 0)" :items="items">
    <button class="fact quiet">
      <b :data-tone="approved > 0 ? 'good' : 'quiet'">{{ approved }} of {{ signOff.requirements.length }}</b>
      approved <UiIcon icon="chevron-down" />
    </button>
  </UiMenu>
</template>

<style scoped>
.fact {
  order: -1;
}
.fact > .icon {
  vertical-align: -3px;
}
b {
  color: var(--tone);
  font-weight: 600;
}
</style>
