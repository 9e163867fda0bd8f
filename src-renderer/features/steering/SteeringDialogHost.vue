<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useSteering } from './store'

const SteeringDialog = defineAsyncComponent(() => import('./SteeringDialog.vue'))

const steering = useSteering()
</script>

<template>
  <SteeringDialog v-if="steering.form" :path="steering.form.path" />
</template>
