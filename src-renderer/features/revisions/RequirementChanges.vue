<script setup lang="ts">
import type { RequirementChange } from '@core/review/requirement-changes'
import type { Tone } from '@renderer/ui/tone'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiWordDiff from '@renderer/ui/UiWordDiff.vue'
import { useOpenSpec } from '../viewer/store'

/** `isCurrent` says that the lines are those of the documents as they are now. */
defineProps<{ changes: RequirementChange[]; isCurrent: boolean }>()

const KINDS: Record<RequirementChange['kind'], { label: string; tone: Tone }> = {
  added: { label: 'Added', tone: 'good' },
  reworded: { label: 'Reworded', tone: 'accent' },
  removed: { label: 'Removed', tone: 'bad' },
  renamed: { label: 'Was', tone: 'quiet' },
}

const open = useOpenSpec()
</script>

<template>
  <p v-if="changes.length === 0" class="quiet">
    No requirement changed. Choose a commit to look further back.
  </p>
  <ul v-else aria-label="Changed requirements">
    <li v-for="({ id, kind, formerId, file, line, before, after }, index) in changes" :key="index">
      <button v-if="isCurrent && line" class="id link" @click="open.show(file, line)">{{ id }}</button>
      <span v-else class="id quiet">{{ id }}</span>
      <UiWordDiff class="words" :before="before" :after="after" />
      <UiBadge :tone="KINDS[kind].tone">{{ KINDS[kind].label }} {{ formerId }}</UiBadge>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: baseline;
  gap: 8px;
  padding: 8px 0;
  border-top: var(--hairline);
}
.id {
  flex: none;
  min-width: 62px;
  max-width: 30%;
  font: 12.5px var(--font-mono);
}
.link {
  color: var(--accent);
}
.words {
  flex: 1;
  font-size: var(--size-prose);
  line-height: 1.6;
  overflow-wrap: anywhere;
}
</style>
