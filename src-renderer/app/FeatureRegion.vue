<script setup lang="ts">
import { features, inOrder, type Region } from './features'

/** Shows what the features put in a region. Its other attributes become their props. */
const { region } = defineProps<{ region: Region }>()
defineOptions({ inheritAttrs: false })

const entries = inOrder(
  features.flatMap(({ regions = [] }) => regions.filter((entry) => entry.region === region)),
)
</script>

<template>
  <component :is="entry.component" v-for="(entry, index) in entries" :key="index" v-bind="$attrs" />
</template>
