<script setup lang="ts">
import UiComposer from '@renderer/ui/UiComposer.vue'

/** The field for a comment, an edit or a reply. */
const { noun = 'Comment' } = defineProps<{
  save: () => Promise<unknown>
  noun?: string
  words?: string
  restored?: boolean
}>()
defineEmits<{ cancel: [] }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <UiComposer
    v-model="text"
    :label="noun"
    :placeholder="noun === 'Comment' ? 'What should change here?' : undefined"
    :actions="[{ label: `Save ${noun}`, run: save }]"
    :unfocused="restored"
    @cancel="$emit('cancel')"
    @escape="text.trim() === '' && $emit('cancel')"
  >
    <template v-if="words" #above
      ><q class="quiet truncated">{{ words }}</q></template
    >
    <template #tools><span class="hint quiet">Enter saves. Shift+Enter adds a line.</span></template>
  </UiComposer>
</template>

<style scoped>
.hint {
  padding-left: 2px;
  font-size: var(--size-small);
}
</style>
