<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import { useReview } from '../comments/store'
import { refine } from './actions'

/** Sends all that is pending on a spec or a lone document. */
const { subject } = defineProps<{ subject: string }>()

const review = useReview(() => subject)
</script>

<template>
  <UiButton
    v-if="review.waiting.length > 0"
    title="Send the pending comments and change requests as one revision"
    @click="refine(subject)"
  >
    Refine · {{ review.waiting.length }}
  </UiButton>
</template>
