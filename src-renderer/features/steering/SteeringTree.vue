<script setup lang="ts">
import { computed, reactive, shallowRef, watch } from 'vue'
import { leavesOf, type SteeringNode } from '@core/steering/tree'
import { api, onEvent } from '@renderer/app/api'
import type { TreeRow } from '@renderer/ui/tree'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiTree from '@renderer/ui/UiTree.vue'
import { useProviders } from '../runs/providers'
import { addressOf, useSteering } from './store'

type Row = TreeRow & { node: SteeringNode }

/** Steering lives in hidden folders, and in a few files with names in capitals. */
const MAY_STEER = /(?:^|\/)(?:\.(?!git\b|spec-context)|[A-Z]+\.[\w.]*md$|opencode\.json)/

const steering = useSteering()
const providers = useProviders()
const nodes = shallowRef<SteeringNode[]>([])
const toggled = reactive(new Set<string>())
/** Several rows can lead to one settings file, and only the one that was used is marked. */
const usedId = shallowRef<string>()
const provider = computed(() => providers.agentFor().provider?.id ?? 'claude')
const projects = api.creation.projects().then((found) => found.map(({ path }) => path))

async function reload() {
  nodes.value = await api.steering.list({ provider: provider.value, projects: await projects })
}

watch(provider, reload, { immediate: true })
onEvent('files.changed', (changed) => {
  const listed = new Set(leavesOf(nodes.value).map(({ file }) => file?.path))
  if (changed?.some((path) => MAY_STEER.test(path) || listed.has(path)) ?? true) void reload()
})

function rowsOf(siblings: SteeringNode[], parentId: string, level: number): Row[] {
  return siblings.flatMap((node, index) => {
    const { label, file, children, folded = false } = node
    const id = `${parentId}/${label} ${file?.path ?? ''}`
    const expanded = children && folded === toggled.has(id)
    const row = { id, label, level, position: index + 1, siblings: siblings.length, expanded, node }
    return [row, ...(children && expanded ? rowsOf(children, id, level + 1) : [])]
  })
}

const rows = computed(() => {
  const all = rowsOf(nodes.value, '', 1)
  const { shown } = steering
  const showing = all.filter(({ node: { file } }) => file && shown && addressOf(file) === addressOf(shown))
  const selected = showing.find(({ id }) => id === usedId.value) ?? showing[0]
  return all.map((row) => ({ ...row, selected: row === selected }))
})

function toggle({ id }: Row) {
  if (!toggled.delete(id)) toggled.add(id)
}

async function activate(row: Row) {
  const { file, missing } = row.node
  usedId.value = row.id
  if (!file) toggle(row)
  else if (!missing) steering.open(file)
  // The home folder is not watched.
  else await steering.createRules(file).finally(reload)
}

const menuOf = ([row]: Row[]) => (row?.node.file && !row.node.missing ? steering.menuOf(row.node.file) : [])
</script>

<template>
  <div class="steering">
    <UiTree label="Steering" :rows="rows" :menu="menuOf" @toggle="toggle" @activate="activate">
      <template #default="{ row: { node, level, expanded } }">
        <UiIcon
          :icon="node.icon ?? (expanded ? 'chevron-down' : 'chevron-right')"
          tone="quiet"
          :style="{ marginLeft: `${(level - 1) * 10}px` }"
        />
        <span
          class="name truncated"
          :class="{ caption: level === 1, quiet: node.missing }"
          :title="node.file && addressOf(node.file)"
        >
          {{ node.label }}
        </span>
        <span v-if="node.warning" class="warning" role="img" :title="node.warning" :aria-label="node.warning">
          <UiIcon icon="warning" tone="attention" />
        </span>
        <span v-else class="note quiet">{{ node.note }}</span>
      </template>
    </UiTree>
    <UiButton plain icon="add" class="new quiet" @click="steering.form = {}">New steering document</UiButton>
  </div>
</template>

<style scoped>
.steering {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.warning {
  display: flex;
}
.steering > .new {
  justify-content: start;
  gap: 8px;
  margin: 6px 8px;
  padding: 0 7px;
}
</style>
