<script setup lang="ts">
import { computed } from 'vue'
import type { Spec } from '@core/specs/spec'
import { worktreeBranch, worktreeNameOf } from '@core/worktrees/worktree'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { discardWorktree, mergeWorktree } from './actions'

const { spec } = defineProps<{ spec: Spec }>()
const name = computed(() => worktreeNameOf(spec.path))
</script>

<template>
  <UiNotice v-if="name" tone="accent">
    This spec has its own worktree, on {{ worktreeBranch(name) }}.
    <template #actions>
      <UiButton plain @click="discardWorktree(spec)">Discard…</UiButton>
      <UiButton icon="git-merge" @click="mergeWorktree(spec)">Merge Back…</UiButton>
    </template>
  </UiNotice>
</template>
