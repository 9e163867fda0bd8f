<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import UiButton from './UiButton.vue'

/** Floats in the top corner of what it searches. `position` counts from 0, and is -1 among too many to count. */
defineProps<{ label: string; position: number; count: number }>()
defineEmits<{ step: [by: 1 | -1]; close: [] }>()
const words = defineModel<string>({ required: true })

const input = useTemplateRef('input')

function focus() {
  input.value?.focus()
  input.value?.select()
}

onMounted(focus)
defineExpose({ focus })
</script>

<template>
  <div class="find" role="search" @keydown.esc.stop="$emit('close')">
    <input
      ref="input"
      v-model="words"
      :aria-label="label"
      :placeholder="label"
      @keydown.enter="$event.isComposing || $emit('step', $event.shiftKey ? -1 : 1)"
    />
    <span class="quiet count" role="status">
      <template v-if="count > 0">{{
        position < 0 ? `${count} or more` : `${position + 1} of ${count}`
      }}</template>
      <template v-else-if="words.trim()">No matches</template>
    </span>
    <UiButton icon="arrow-up" label="Previous match" @click="$emit('step', -1)" />
    <UiButton icon="arrow-down" label="Next match" @click="$emit('step', 1)" />
    <UiButton icon="close" label="Close find" @click="$emit('close')" />
  </div>
</template>

<style scoped>
.find {
  position: absolute;
  /* Above a terminal's own layers. */
  z-index: 12;
  top: 8px;
  right: 18px;
  display: flex;
  align-items: center;
  padding: 4px;
  border: var(--hairline);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
}
input {
  width: 180px;
  padding: 3px 8px;
}
.count {
  min-width: 84px;
  font-size: var(--size-small);
  text-align: center;
}
</style>
