<script setup lang="ts">
import { defineAsyncComponent, nextTick, useTemplateRef, watch } from 'vue'
import { isLive } from '@core/runs/run'
import { usageLabel } from '@core/runs/usage'
import { useCommands } from '@renderer/app/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { useRuns } from '../runs/store'
import PanelSash from './PanelSash.vue'
import { useTerminals } from './store'
import TerminalTab from './TerminalTab.vue'

const TerminalView = defineAsyncComponent(() => import('./TerminalView.vue'))

const runs = useRuns()
const terminals = useTerminals()
const commands = useCommands()
const tabList = useTemplateRef('tabList')
const selectedTab = () => tabList.value?.querySelector<HTMLElement>('[aria-selected="true"]')

async function moveBy(places: number) {
  terminals.step(places)
  await nextTick()
  selectedTab()?.focus()
}

watch(
  () => terminals.shown?.id,
  () => selectedTab()?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section
    v-if="terminals.shown && runs.panelOpen"
    class="panel"
    aria-label="Terminals"
    data-area="textarea"
    :style="{ height: `${terminals.share}vh` }"
  >
    <PanelSash v-model="terminals.share" />
    <header>
      <div
        ref="tabList"
        class="tabs"
        role="tablist"
        aria-label="Terminals"
        @keydown.left="moveBy(-1)"
        @keydown.right="moveBy(1)"
      >
        <TerminalTab
          v-for="tab in terminals.tabs"
          :key="tab.id"
          :tab="tab"
          :selected="tab === terminals.shown"
          @click="terminals.ask('focus', tab.id)"
        />
      </div>
      <span class="way-out quiet"><kbd>F6</kbd> leaves the terminal</span>
      <span v-if="terminals.shown.run?.usage" class="usage quiet">{{
        usageLabel(terminals.shown.run.usage)
      }}</span>
      <UiButton
        v-if="terminals.resumable"
        plain
        icon="debug-continue"
        class="quiet"
        @click="commands.run('terminal.resume')"
      >
        Resume conversation
      </UiButton>
      <UiButton icon="search" label="Search terminal" @click="terminals.ask('find')" />
      <UiButton
        v-if="terminals.shown.run && isLive(terminals.shown.run)"
        icon="debug-stop"
        label="Stop"
        @click="commands.run('terminal.stop')"
      />
      <UiButton v-else icon="trash" label="Close terminal" @click="commands.run('terminal.close')" />
      <UiButton icon="add" label="New shell" @click="terminals.openShell" />
      <UiButton icon="chevron-down" label="Hide terminals" @click="runs.panelOpen = false" />
    </header>
    <TerminalView :id="terminals.shown.id" :key="terminals.shown.id" />
  </section>
</template>

<style scoped>
.panel {
  position: relative;
  display: grid;
  flex: none;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  border-top: var(--hairline);
  background: var(--side);
}
header {
  display: flex;
  align-items: center;
  padding: 6px 12px 4px 16px;
}
.tabs {
  display: flex;
  flex: 1;
  gap: 4px;
  overflow-x: auto;
}
.panel:not(:has(textarea:focus)) .way-out {
  display: none;
}
.way-out,
.usage {
  padding: 0 8px;
  font-size: var(--size-small);
  white-space: nowrap;
}
</style>
