<script setup lang="ts">
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useLiving } from './store'

/** A page about living specs: its title, its tabs, and what is wrong with the registry. */
defineProps<{ title: string; tabs?: { id: string; label: string; count?: number }[] }>()
const tab = defineModel<string>('tab')
const living = useLiving()
</script>

<template>
  <div class="frame">
    <header>
      <div class="title">
        <h1 class="page-title truncated" :title="title">{{ title }}</h1>
        <slot name="title" />
      </div>
      <div class="facts"><slot name="facts" /></div>
      <nav v-if="tabs?.length" aria-label="Documents">
        <button
          v-for="{ id, label, count } in tabs"
          :key="id"
          :aria-current="id === tab ? 'page' : undefined"
          @click="tab = id"
        >
          {{ label }} <span v-if="count" class="count">{{ count }}</span>
        </button>
      </nav>
    </header>
    <div class="notices">
      <UiNotice v-for="problem in living.list?.problems" :key="problem" tone="bad">{{ problem }}</UiNotice>
      <slot name="notices" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
}
header {
  padding: 15px 24px 0;
  border-bottom: var(--hairline);
}
.title {
  display: flex;
  align-items: center;
  gap: 10px;
}
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 20px;
  margin: 6px 0 13px;
}
nav {
  display: flex;
  gap: 20px;
  margin: -4px 0 -1px;
  overflow-x: auto;
}
nav button {
  padding: 6px 0 8px;
  border-bottom: 2px solid transparent;
  color: var(--quiet);
  white-space: nowrap;
}
nav [aria-current] {
  border-color: var(--text);
  color: var(--text);
  font-weight: 600;
}
.count {
  color: var(--attention);
  font-weight: 600;
}
.notices {
  display: grid;
  gap: 6px;
  padding: 14px 24px 0;
}
.notices:empty {
  display: none;
}
</style>
