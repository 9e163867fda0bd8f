<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import type { ShapeField } from '@core/shape/proposal'
import { ensureTrust } from '@renderer/app/trust'
import UiButton from '@renderer/ui/UiButton.vue'

defineProps<{ plain?: boolean; text: string; field: ShapeField; spec?: string; question?: string }>()
const emit = defineEmits<{ use: [text: string] }>()

const ShapeDialog = defineAsyncComponent(() => import('./ShapeDialog.vue'))
const open = ref(false)

async function begin() {
  open.value = await ensureTrust()
}

function use(text: string) {
  open.value = false
  emit('use', text)
}
</script>

<template>
  <UiButton
    :plain="plain"
    icon="sparkle"
    title="Ask the provider for better words"
    :disabled="text.trim() === ''"
    @click="begin"
    >Shape</UiButton
  >
  <Teleport v-if="open" to="body"
    ><ShapeDialog v-bind="{ text, field, spec, question }" @use="use" @dismiss="open = false"
  /></Teleport>
</template>
