<script setup lang="ts">
import { useAdoption } from './adoption'
import AdoptAreas from './AdoptAreas.vue'
import AdoptReview from './AdoptReview.vue'

const adoption = useAdoption()
</script>

<template>
  <AdoptReview v-if="adoption.entries.length > 0" />
  <AdoptAreas v-else />
</template>
