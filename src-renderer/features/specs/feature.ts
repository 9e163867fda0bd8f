import { SORT_KEYS, SORTS } from '@core/specs/arrange'
import type { Command, Feature } from '@renderer/app/features'
import { pathItems, specPathItems } from './menus'
import SpecTree from './SpecTree.vue'
import { useSpecs } from './store'
import { useSpecTree } from './tree-store'

function commands(): Command[] {
  const tree = useSpecTree()
  const sorts = SORT_KEYS.map((key) => ({
    id: `specs.sort.${key}`,
    title: `Sort Specs by ${SORTS[key].label}`,
    icon: 'sort-precedence',
    run: () => (tree.sort = key),
  }))
  // The row's own menu, for the spec that is open.
  const forOpenSpec = pathItems(['']).map(({ label, icon }, index) => ({
    id: `specs.path.${index}`,
    title: `Spec: ${label}`,
    icon,
    available: () => tree.current !== undefined,
    run: () => tree.current && specPathItems([tree.current])[index]?.run(),
  }))
  return [
    {
      id: 'specs.focus',
      title: 'Go to the List of Specs',
      icon: 'list-tree',
      shortcut: 'Mod+Shift+E',
      run: () => tree.focus('tree'),
    },
    { id: 'specs.filter', title: 'Filter Specs', icon: 'filter', run: () => tree.focus('filter') },
    {
      id: 'specs.collapse',
      title: 'Collapse All Specs',
      icon: 'collapse-all',
      run: () => tree.setAll(false),
    },
    { id: 'specs.expand', title: 'Expand All Specs', icon: 'expand-all', run: () => tree.setAll(true) },
    ...sorts,
    ...forOpenSpec,
  ]
}

export default {
  sidebarViews: [{ label: 'Specs', order: 0, component: SpecTree }],
  prepare: () => useSpecs().load(useSpecTree().sort),
  commands,
} satisfies Feature
