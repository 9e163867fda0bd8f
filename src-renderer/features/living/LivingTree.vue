<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { CapabilitySummary } from '@core/living/reports'
import { useNavigation } from '@renderer/app/navigation'
import type { Mark } from '@renderer/ui/tone'
import type { TreeRow } from '@renderer/ui/tree'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiTree from '@renderer/ui/UiTree.vue'
import { useAdoption } from './adoption'
import { useLiving } from './store'

type Row = TreeRow & { mark?: Mark; note?: string; hint?: string; run: () => unknown }

const SET_UP = {
  absent: 'Set up living specs…',
  off: 'Living specs are off. Set up…',
  on: 'No capabilities yet. Adopt…',
  unreadable: 'The registry cannot be read',
}

const living = useLiving()
const navigation = useNavigation()
const closed = reactive(new Set<string>())
living.loadOrphans()

function describe({ spec, exists, draft, coverage, problem }: CapabilitySummary): Pick<Row, 'mark' | 'note'> {
  if (problem) return { mark: { icon: 'error', tone: 'bad' }, note: 'unreadable' }
  if (!exists) return { mark: { icon: 'circle-large', tone: 'quiet' }, note: 'not created' }
  const drifts = living.driftOf(spec)?.inSync === false
  const notes = [
    draft && 'draft',
    coverage && `${coverage.covered}/${coverage.total} covered`,
    drifts && 'drift',
  ]
  const mark: Mark = drifts ? { icon: 'git-compare', tone: 'attention' } : { icon: 'book', tone: 'quiet' }
  return { mark, note: notes.filter(Boolean).join(' · ') }
}

const rows = computed((): Row[] => {
  const { list, capabilities, orphans = [] } = living
  if (!list) return []
  const groups = Object.entries({ Capabilities: capabilities, 'Not registered': orphans }).filter(
    ([, members]) => members.length > 0,
  )
  const top = { level: 1, siblings: groups.length + 1 }
  const broken = list.state === 'unreadable'
  return [
    ...groups.flatMap(([id, members], index): Row[] => [
      {
        ...top,
        id,
        label: `${id} · ${members.length}`,
        position: index + 1,
        expanded: !closed.has(id),
        run: () => closed.delete(id) || closed.add(id),
      },
      ...(closed.has(id) ? [] : members).map((one, at) => ({
        id: one.spec,
        label: one.name,
        level: 2,
        position: at + 1,
        siblings: members.length,
        selected: one === living.shown,
        hint: one.spec,
        ...describe(one),
        run: () => living.open(one.spec),
      })),
    ]),
    {
      ...top,
      id: 'adopt',
      label: capabilities.length === 0 || broken ? SET_UP[list.state] : 'Adopt an area…',
      position: top.siblings,
      selected: navigation.place.page === 'adopt',
      mark: broken ? { icon: 'error', tone: 'bad' } : { icon: 'add', tone: 'quiet' },
      run: useAdoption().begin,
    },
  ]
})
</script>

<template>
  <UiTree label="Living specs" :rows="rows" @toggle="$event.run()" @activate="$event.run()">
    <template #default="{ row }">
      <template v-if="row.mark">
        <UiIcon :icon="row.mark.icon" :tone="row.mark.tone" />
        <span class="name truncated" :title="row.hint">{{ row.label }}</span>
        <span class="note quiet">{{ row.note }}</span>
      </template>
      <template v-else>
        <UiIcon :icon="row.expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />
        <span class="caption">{{ row.label }}</span>
      </template>
    </template>
  </UiTree>
</template>
