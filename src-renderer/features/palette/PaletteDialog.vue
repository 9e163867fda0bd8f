<script setup lang="ts">
import { onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { useToasts } from '@renderer/app/toasts'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useChoices } from './choices'
import MarkedText from './MarkedText.vue'
import type { Choice } from './ranking'
import { usePalette } from './store'

const palette = usePalette()
const dialog = useTemplateRef('dialog')
const id = useId()
const typed = ref('')
const active = ref(0)
const { choices, namesSettled, settled } = useChoices(() => typed.value)

onMounted(() => dialog.value?.showModal())
watch(typed, () => (active.value = 0))
watch(active, (index) =>
  document.getElementById(`${id}-option-${index}`)?.scrollIntoView({ block: 'nearest' }),
)

function move(by: number) {
  active.value = (active.value + by + choices.value.length) % Math.max(1, choices.value.length)
}

function close() {
  // At once, so that the focus is back where it was before a command moves it.
  dialog.value?.close()
  palette.open = false
}

function choose(choice: Choice | undefined) {
  if (!choice) return
  close()
  Promise.resolve().then(choice.run).catch(useToasts().showError)
}

function onEnter({ isComposing }: KeyboardEvent) {
  if (isComposing) return
  const choice = choices.value[active.value]
  // A match by name needs no waiting. Anything else may be for the words of a moment ago.
  if (settled.value || (namesSettled.value && choice?.isByName && !/^[a-z]+-?\d/i.test(typed.value)))
    choose(choice)
  else watch(settled, () => palette.open && choose(choices.value[active.value]), { once: true })
}
</script>

<template>
  <dialog ref="dialog" closedby="any" aria-label="Search or run a command" @cancel="close">
    <label>
      <UiIcon icon="search" tone="quiet" />
      <input
        v-model="typed"
        role="combobox"
        aria-label="Search or run a command"
        aria-expanded="true"
        :aria-controls="id"
        :aria-activedescendant="`${id}-option-${active}`"
        placeholder="A spec, a requirement, any words, or > for commands"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="onEnter"
        @keydown.esc.stop.prevent="close"
      />
    </label>
    <div :id="id" class="choices" role="listbox" aria-label="Matches" tabindex="-1" :aria-busy="!settled">
      <template v-for="(choice, index) in choices" :key="index">
        <div v-if="choice.section !== choices[index - 1]?.section" class="caption" aria-hidden="true">
          {{ choice.section }}
        </div>
        <div
          :id="`${id}-option-${index}`"
          class="choice"
          role="option"
          :aria-selected="index === active"
          @mousedown.prevent
          @click="choose(choice)"
        >
          <UiIcon :icon="choice.icon" tone="quiet" />
          <MarkedText class="label truncated" :pieces="choice.pieces" />
          <span class="detail quiet truncated">{{ choice.detail }}</span>
        </div>
      </template>
    </div>
    <p v-if="choices.length === 0" class="quiet">
      No command has that name. Take the > away to search the specs.
    </p>
  </dialog>
</template>

<style scoped>
dialog {
  width: 640px;
  margin-top: 11vh;
  padding: 0;
  border: var(--hairline);
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow);
  color: inherit;
}
dialog::backdrop {
  background: #0003;
}
label {
  display: flex;
  align-items: center;
  padding-left: 16px;
  border-bottom: var(--hairline);
}
input {
  padding: 13px 9px;
  border: 0;
  outline: none;
  background: none;
  font-size: var(--size-prose);
}
.choices {
  max-height: min(480px, 66vh);
  padding: 0 6px 6px;
  overflow-y: auto;
  scroll-padding: 32px 0 6px;
}
.caption {
  padding: 10px 10px 4px;
}
.choice {
  display: flex;
  align-items: center;
  gap: 9px;
  height: 30px;
  padding: 0 10px;
  border-radius: var(--radius);
  cursor: pointer;
}
.choice:hover {
  background: var(--hover);
}
.choice[aria-selected='true'] {
  background: var(--selected);
}
.label {
  flex: 1;
}
.detail {
  max-width: 32%;
  font-size: var(--size-small);
}
p {
  padding: 8px 16px 14px;
}
</style>
