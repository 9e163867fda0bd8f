<script setup lang="ts">
import UiComposer from '@renderer/ui/UiComposer.vue'

/** The field for why a test is rejected, or for what its author should do instead. */
defineProps<{ kind: 'ask' | 'reject'; send: () => Promise<unknown> }>()
defineEmits<{ cancel: [] }>()
const text = defineModel<string>({ required: true })

const WORDS = {
  ask: { label: 'Comment', placeholder: 'What should be different?', action: 'Write Anew' },
  reject: { label: 'Reason', placeholder: 'What is wrong with it?', action: 'Reject Test' },
}
</script>

<template>
  <UiComposer
    :key="kind"
    v-model="text"
    :label="WORDS[kind].label"
    :placeholder="WORDS[kind].placeholder"
    :actions="[{ label: WORDS[kind].action, run: send }]"
    @cancel="$emit('cancel')"
    @escape="text.trim() === '' && $emit('cancel')"
  >
    <template #tools><span class="quiet">Every later author of this story is told.</span></template>
  </UiComposer>
</template>
