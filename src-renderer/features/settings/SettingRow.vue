<script setup lang="ts">
import { computed, ref, useId, watchEffect } from 'vue'
import { messageOf } from '@core/refusal'
import type { SettingEntry } from '@core/settings/catalogue'
import { inWords } from '@core/words'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'
import UiCodeText from '@renderer/ui/UiCodeText.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'

const { entry, value, origin } = defineProps<{
  entry: SettingEntry
  value: unknown
  origin?: { source: string; owner: 'user' | 'folder' }
}>()

const id = useId()
const error = ref<string>()
const saved = computed(() =>
  entry.control === 'json' ? JSON.stringify(value, null, 2).replace(/^\[]$/, '') : String(value),
)
const text = ref('')
watchEffect(() => (text.value = saved.value))

const field = computed(() => ({
  id,
  'aria-describedby': `${id}-about`,
  disabled: origin?.owner === 'folder',
}))

async function save(read: () => unknown) {
  try {
    await api.settings.set({ key: entry.key, value: read() })
    error.value = undefined
    await useSession().refresh()
  } catch (refusal) {
    error.value =
      refusal instanceof SyntaxError ? `Not saved. It is not JSON: ${refusal.message}` : messageOf(refusal)
  }
}
</script>

<template>
  <div class="setting" :class="entry.control" role="group" :aria-label="entry.label">
    <div>
      <label :for="id">{{ entry.label }}</label>
      <p :id="`${id}-about`" class="quiet"><UiCodeText :text="entry.description" /></p>
      <p class="origin quiet">
        <code>{{ entry.key }}</code> ·
        <template v-if="!origin">Default</template>
        <template v-else-if="origin.owner === 'folder'">Set by this folder, in {{ origin.source }}</template>
        <template v-else>Your setting · <button @click="save(() => undefined)">Reset</button></template>
      </p>
    </div>
    <input
      v-if="entry.control === 'switch'"
      v-bind="field"
      type="checkbox"
      :checked="value === true"
      @change="save(() => !value)"
    />
    <select v-else-if="entry.control === 'choice'" v-model="text" v-bind="field" @change="save(() => text)">
      <option v-for="choice in entry.choices" :key="choice" :value="choice">{{ inWords(choice) }}</option>
    </select>
    <input
      v-else-if="entry.control === 'text'"
      v-model="text"
      v-bind="field"
      type="text"
      placeholder="Not set"
      @change="save(() => text.trim())"
    />
    <textarea
      v-else
      v-model="text"
      v-bind="field"
      placeholder="None. Type a JSON list"
      @change="save(() => (text.trim() ? JSON.parse(text) : undefined))"
    />
    <UiNotice v-if="error" tone="bad" class="error">{{ error }}</UiNotice>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 260px;
  align-items: start;
  gap: 8px 28px;
  padding: 13px 0;
  border-bottom: var(--hairline);
}
label {
  font-size: 14px;
  font-weight: 600;
}
.origin {
  margin-top: 3px;
  font-size: var(--size-small);
}
.origin button {
  color: var(--accent);
}
[type='checkbox'] {
  justify-self: end;
  width: 16px;
  height: 16px;
}
textarea {
  max-height: 240px;
  field-sizing: content;
  font: var(--size-small) / 1.5 var(--font-mono);
}
textarea::placeholder {
  font: var(--size-control) / 18px var(--font);
}
.error {
  grid-column: 1 / -1;
}
.switch {
  grid-template-columns: minmax(0, 1fr) auto;
}
@container page (width < 640px) {
  .setting:not(.switch) {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
