<script setup lang="ts">
import { computed } from 'vue'
import type { Spec } from '@core/specs/spec'
import type { MenuItem } from '@renderer/ui/menu'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import { useProof } from '../proof/store'
import { useApproval } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const approval = useApproval()
const proof = useProof()
const items = computed((): MenuItem[] => [
  { label: 'Run the Tests and Checks', icon: 'play', run: () => proof.verify(spec) },
  ...approval.liftable.map(({ id }, index) => ({
    label: `Lift the Freeze of ${id}…`,
    icon: 'unlock',
    separated: index === 0,
    run: () => approval.lift(spec, id),
  })),
])
</script>

<template>
  <UiMenu v-if="approval.liftable.length > 0 && approval.isIdle(spec)" :items="items">
    <UiButton icon="lock">Frozen Tests</UiButton>
  </UiMenu>
</template>
