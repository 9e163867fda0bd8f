<script setup lang="ts">
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { useOpenSpec } from '../viewer/store'
import RevisionBar from './RevisionBar.vue'

defineProps<{ spec: Spec }>()

const open = useOpenSpec()
</script>

<template>
  <RevisionBar v-if="!isClosed(spec.status)" :subject="spec.path" @show="open.show" />
</template>
