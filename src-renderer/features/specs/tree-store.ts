import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { joinPath } from '@core/paths'
import { filterSpecs, SORT_KEYS, sortSpecs, type SortKey } from '@core/specs/arrange'
import { worktreeNameOf } from '@core/worktrees/worktree'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import { useSidebar } from '@renderer/app/sidebar'
import { groupId, projectId, rowsOf, type Row } from './rows'
import { useSpecs } from './store'

/** How the sidebar arranges the specs. Each folder remembers its sort and its filter. */
export const useSpecTree = defineStore('spec-tree', () => {
  const specs = useSpecs()
  const session = useSession()
  const navigation = useNavigation()

  const keyOf = (name: string) => `specs.${name}:${session.workspace?.root}`
  const sort = ref<SortKey>(SORT_KEYS.find((key) => key === localStorage.getItem(keyOf('sort'))) ?? 'number')
  const filter = ref(localStorage.getItem(keyOf('filter')) ?? '')
  watch(sort, (value) => localStorage.setItem(keyOf('sort'), value))
  watch(filter, (value) => localStorage.setItem(keyOf('filter'), value))

  const showsFilter = ref(filter.value !== '')
  /** What should take the focus once it is drawn. */
  const wantsFocus = ref<'filter' | 'tree'>()

  /** What a person opened or closed. A filter has its own, so that it shows every match and then leaves no trace. */
  const chosen = reactive({ plain: new Map<string, boolean>(), filtered: new Map<string, boolean>() })
  const isFiltered = computed(() => filter.value.trim() !== '')
  const expansions = computed(() => (isFiltered.value ? chosen.filtered : chosen.plain))
  watch(filter, () => chosen.filtered.clear())

  const isExpanded = (id: string, kind: Row['kind']) =>
    expansions.value.get(id) ??
    (kind === 'group' ? isFiltered.value || id === groupId('active') : kind !== 'spec')

  const sorted = computed(() => sortSpecs(specs.all, sort.value))
  const hasProjects = computed(() =>
    (specs.tally ?? specs.all).some(({ project }, _index, all) => project !== all[0]?.project),
  )
  const projectName = (project: string) =>
    worktreeNameOf(project)
      ? `Worktree ${worktreeNameOf(project)}`
      : project || (session.workspace?.name ?? '')
  const branches = computed(() =>
    rowsOf(filterSpecs(sorted.value, filter.value), {
      isExpanded,
      tally: isFiltered.value ? null : specs.tally,
      ...(hasProjects.value && { projectName }),
    }),
  )

  const current = computed(() =>
    navigation.place.page === 'spec' ? specs.byPath.get(navigation.place.subject ?? '') : undefined,
  )
  const rows = computed(() => {
    const path = current.value?.path
    const document = path && joinPath(path, navigation.place.part ?? '')
    const selectedId = branches.value.some(({ id }) => id === document) ? document : path
    return branches.value.map((row) => (row.id === selectedId ? { ...row, selected: true } : row))
  })

  // The open spec is never hidden in a closed group.
  watch(
    () => current.value && `${projectId(current.value)} ${current.value.path}`,
    () => {
      if (current.value)
        chosen.plain.set(groupId(current.value.group), true).set(projectId(current.value), true)
    },
    { immediate: true },
  )

  function toggle({ id, expanded }: Row) {
    expansions.value.set(id, !expanded)
  }

  function setAll(expanded: boolean) {
    expansions.value.clear()
    for (const spec of specs.all) expansions.value.set(groupId(spec.group), expanded).set(spec.path, expanded)
  }

  function focus(target: 'filter' | 'tree') {
    useSidebar().show('Specs')
    if (target === 'filter') showsFilter.value = true
    wantsFocus.value = target
  }

  function closeFilter() {
    filter.value = ''
    showsFilter.value = false
    focus('tree')
  }

  return { rows, current, sort, filter, showsFilter, wantsFocus, toggle, setAll, focus, closeFilter }
})
