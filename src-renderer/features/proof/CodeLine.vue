<script setup lang="ts">
/** A line of code whose number starts a comment. The arrows move between the numbers of one `.code-lines`. */
defineProps<{ line: number; label: string; isTabStop: boolean; disabled: boolean; sign?: string }>()
defineEmits<{ comment: []; focus: [] }>()

function step({ target }: KeyboardEvent, by: number) {
  const numbers = [
    ...((target as HTMLElement).closest('.code-lines')?.querySelectorAll<HTMLElement>('button.number') ?? []),
  ]
  numbers[numbers.indexOf(target as HTMLElement) + by]?.focus()
}
</script>

<template>
  <div class="line">
    <button
      class="number"
      :tabindex="isTabStop ? 0 : -1"
      :disabled="disabled"
      :aria-label="label"
      :title="disabled ? undefined : 'Comment on this line'"
      @click="$emit('comment')"
      @focus="$emit('focus')"
      @keydown.down.prevent="step($event, 1)"
      @keydown.up.prevent="step($event, -1)"
    >
      {{ line }}
    </button>
    <span class="sign">{{ sign }}</span>
    <code><slot /></code>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: 48px 20px minmax(0, 1fr);
  align-items: start;
  font: var(--size-small) / 1.65 var(--font-mono);
}
code {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
  font-variant-ligatures: none;
}
.number {
  padding-right: 6px;
  border-radius: 3px;
  color: var(--quiet);
  text-align: end;
}
.number:disabled {
  cursor: default;
}
.line:hover .number:enabled {
  background: var(--accent);
  color: var(--on-accent);
}
.sign {
  color: var(--quiet);
  text-align: center;
  user-select: none;
}
</style>
