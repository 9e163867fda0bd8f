<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import UiButton from '@renderer/ui/UiButton.vue'

/** A button that acts only on a second click, soon after the first. */
defineProps<{ words: string }>()
const emit = defineEmits<{ confirmed: [] }>()

const ARMED_MS = 3000

const armed = ref(false)
let timer: number | undefined

function disarm() {
  clearTimeout(timer)
  armed.value = false
}

function onClick() {
  if (armed.value) {
    disarm()
    return emit('confirmed')
  }
  armed.value = true
  timer = window.setTimeout(disarm, ARMED_MS)
}

onUnmounted(disarm)
</script>

<template>
  <UiButton aria-live="polite" @click="onClick" @keydown.esc="disarm">
    {{ armed ? `Confirm ${words}` : words }}
  </UiButton>
</template>
