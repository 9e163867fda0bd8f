<script setup lang="ts">
import { nameOf } from '@core/paths'
import CommentLayer from '../comments/CommentLayer.vue'
import DocumentView from '../document/DocumentView.vue'

/** A living spec or a tier, open to comments. Give it the path as its key. */
defineProps<{ path: string; line?: number }>()
</script>

<template>
  <DocumentView :path="path" :line="line">
    <CommentLayer :subject="path" :file="nameOf(path)" />
  </DocumentView>
</template>
