<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useApproval } from './store'

const ApprovalSheet = defineAsyncComponent(() => import('./ApprovalSheet.vue'))

const approval = useApproval()
</script>

<template>
  <ApprovalSheet v-if="approval.asking" :spec="approval.asking" />
</template>
