<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import type { SpecSummary } from '@core/specs/spec'
import type { Group } from '@core/workflows/standing'
import { useNavigation } from '@renderer/app/navigation'
import type { TreeRow } from '@renderer/ui/tree'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiTree from '@renderer/ui/UiTree.vue'
import SpecRow from './SpecRow.vue'
import { nameOfSpec } from './marks'
import { useSpecs } from './store'

type Row = TreeRow & { group: Group; spec?: SpecSummary }

const GROUPS: [Group, string][] = [
  ['active', 'Active'],
  ['completed', 'Completed'],
  ['archived', 'Archived'],
]

const specs = useSpecs()
const navigation = useNavigation()
const expanded = reactive<Record<Group, boolean>>({ active: true, completed: false, archived: false })

const rows = computed(() =>
  GROUPS.map(([group, name]) => ({ group, name, members: specs.all.filter((spec) => spec.group === group) }))
    .filter(({ members }) => members.length > 0)
    .flatMap(({ group, name, members }, index, groups): Row[] => [
      {
        id: group,
        label: `${name} · ${members.length}`,
        level: 1,
        position: index + 1,
        siblings: groups.length,
        expanded: expanded[group],
        group,
      },
      ...(expanded[group] ? members : []).map((spec, position) => ({
        id: spec.path,
        label: nameOfSpec(spec),
        level: 2,
        position: position + 1,
        siblings: members.length,
        selected: spec.path === navigation.place.subject,
        group,
        spec,
      })),
    ]),
)

// The open spec is never hidden in a closed group.
watch(
  () => specs.byPath.get(navigation.place.subject ?? '')?.group,
  (group) => group && (expanded[group] = true),
  { immediate: true },
)

function toggle({ group }: Row) {
  expanded[group] = !expanded[group]
}
</script>

<template>
  <UiTree
    label="Specs"
    :rows="rows"
    @toggle="toggle"
    @activate="$event.spec ? specs.open($event.spec.path) : toggle($event)"
  >
    <template #default="{ row }">
      <SpecRow v-if="row.spec" :spec="row.spec" />
      <template v-else>
        <UiIcon :icon="row.expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />
        <span class="caption">{{ row.label }}</span>
      </template>
    </template>
  </UiTree>
</template>
