<script setup lang="ts">
import NewSpecDialog from './NewSpecDialog.vue'
import { useNewSpec } from './store'

const form = useNewSpec()
</script>

<template>
  <NewSpecDialog v-if="form.open" />
</template>
