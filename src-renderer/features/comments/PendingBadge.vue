<script setup lang="ts">
import { computed } from 'vue'
import type { Spec } from '@core/specs/spec'
import { plural } from '@core/words'
import UiBadge from '@renderer/ui/UiBadge.vue'
import { useReview } from './store'

const { spec, file } = defineProps<{ spec: Spec; file: string }>()

const review = useReview(() => spec.path)
const count = computed(
  () => review.comments.filter((one) => one.file === file && one.status === 'pending').length,
)
</script>

<template>
  <UiBadge v-if="count > 0" class="count" tone="accent" :title="`${plural(count, 'comment')} pending`">
    {{ count }}<span class="visually-hidden"> pending</span>
  </UiBadge>
</template>

<style scoped>
.count {
  margin-left: auto;
}
</style>
