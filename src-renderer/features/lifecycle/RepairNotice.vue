<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useOverview } from '../overview/store'
import { useLifecycle } from './store'

/** The way out, under the notice that names a damaged record. */
defineProps<{ spec: Spec }>()

const lifecycle = useLifecycle()
const overview = useOverview()
</script>

<template>
  <UiNotice v-if="overview.damage">
    {{
      overview.damage.mergeable
        ? 'Merge keeps the history and the comments of both sides. Either way, the file is backed up first.'
        : 'Until then, nothing more can be recorded. Reset backs the file up and starts a new record.'
    }}
    <template #actions>
      <UiButton v-if="overview.damage.mergeable" @click="lifecycle.repair(spec, 'merge')">Merge</UiButton>
      <UiButton @click="lifecycle.repair(spec, 'reset')">Reset…</UiButton>
    </template>
  </UiNotice>
</template>
