<script setup lang="ts">
import { useId } from 'vue'

/** One thing that a proposal added or lost, with what can be done about it. */
defineProps<{ label: string; options: Record<string, string> }>()
const choice = defineModel<string | undefined>()

const name = useId()
</script>

<template>
  <div class="item">
    <div class="about"><slot /></div>
    <div class="options" role="radiogroup" :aria-label="label">
      <label v-for="(words, value) in options" :key="value">
        <input v-model="choice" type="radio" :name="name" :value="value" />{{ words }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.item {
  display: flex;
  align-items: center;
  gap: 16px;
  padding: 7px 0;
  border-top: var(--hairline);
}
.about {
  flex: 1;
  min-width: 0;
}
.options,
label {
  display: flex;
  flex: none;
  align-items: center;
  gap: 14px;
}
label {
  gap: 5px;
  cursor: pointer;
}
input {
  margin: 0;
}
</style>
