<script setup lang="ts">
import { useSession } from '@renderer/app/session'
import UiIcon from '@renderer/ui/UiIcon.vue'
import PaletteDialog from './PaletteDialog.vue'
import { shortcutLabel } from './shortcuts'
import { usePalette } from './store'

// The dialog is not loaded on demand: what is typed right after the shortcut must not be lost.
const palette = usePalette()
const session = useSession()
</script>

<template>
  <button class="box quiet" aria-haspopup="dialog" @click="palette.open = true">
    <UiIcon icon="search" />
    <span class="truncated">Search or run a command</span>
    <small aria-hidden="true">{{ shortcutLabel('Mod+K', session.onMac) }}</small>
  </button>
  <PaletteDialog v-if="palette.open" />
</template>

<style scoped>
.box {
  container-type: inline-size;
  display: flex;
  flex: none;
  align-items: center;
  gap: 7px;
  height: 31px;
  margin: 0 12px;
  padding: 0 8px;
  border: var(--hairline);
  border-radius: 7px;
  background: var(--page);
}
small {
  margin-left: auto;
  font-size: 11px;
}
@container (width < 215px) {
  small {
    display: none;
  }
}
</style>
