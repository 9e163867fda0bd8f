<script setup lang="ts">
import { computed } from 'vue'
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useApproval } from './store'

defineProps<{ spec: Spec }>()

const approval = useApproval()
const inCheckout = computed(() => approval.breaches.filter(({ path }) => path))
const inStore = computed(() => approval.breaches.filter(({ path }) => !path))
</script>

<template>
  <UiNotice v-if="inCheckout.length > 0" tone="bad">
    {{ inCheckout.map(({ message }) => message).join(' ') }}
    <template v-if="approval.isIdle(spec)" #actions>
      <UiButton title="A copy is kept of what it replaces" @click="approval.restore(spec)">Put Back</UiButton>
    </template>
  </UiNotice>
  <UiNotice v-for="{ story, message } in inStore" :key="story" tone="bad">
    {{ message }}
    <template v-if="approval.isIdle(spec)" #actions>
      <UiButton @click="approval.lift(spec, story)">Lift the Freeze…</UiButton>
    </template>
  </UiNotice>
</template>
