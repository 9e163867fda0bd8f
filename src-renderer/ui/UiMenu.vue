<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { MenuItem } from './menu'
import UiIcon from './UiIcon.vue'

/** The slot holds the button that opens it. */
const { align = 'start' } = defineProps<{ items: MenuItem[]; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open')
defineEmits<{ closed: [event: Event] }>()
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="ui-menu"
        :align="align"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="$emit('closed', $event)"
      >
        <template v-for="(item, index) in items" :key="index">
          <DropdownMenuSeparator v-if="item.separated && index > 0" class="ui-menu-line" />
          <DropdownMenuItem class="ui-menu-item" @select="item.run()">
            <UiIcon :icon="item.icon ?? 'blank'" tone="quiet" />
            <span class="truncated">{{ item.label }}</span>
            <span v-if="item.hint" class="ui-menu-hint quiet truncated">{{ item.hint }}</span>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<!-- Not scoped: the menu is drawn outside this component's part of the page. -->
<style>
.ui-menu {
  z-index: 20;
  min-width: 200px;
  max-width: 420px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  overflow-y: auto;
  padding: 4px;
  border: var(--hairline);
  border-radius: 8px;
  outline: none;
  background: var(--raised);
  box-shadow: var(--shadow);
}
.ui-menu-item {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 28px;
  padding: 0 8px;
  border-radius: 5px;
  outline: none;
  cursor: pointer;
}
.ui-menu-item[data-highlighted] {
  background: var(--selected);
}
.ui-menu-hint {
  flex: 1;
  padding-left: 16px;
  font-size: var(--size-small);
  text-align: end;
}
.ui-menu-line {
  margin: 4px 0;
  border-top: var(--hairline);
}
</style>
