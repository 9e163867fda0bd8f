<script setup lang="ts">
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import CommentLayer from './CommentLayer.vue'

defineProps<{ spec: Spec; file: string }>()
</script>

<template>
  <CommentLayer :subject="spec.path" :file="file" :read-only="isClosed(spec.status)" />
</template>
