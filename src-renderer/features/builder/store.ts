import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { outcomeOf } from '@core/refusal'
import { copyOf, faultOf, nodeToAdd } from '@core/workflows/building'
import { isAgentNode, type WorkflowDefinition, type WorkflowNode } from '@core/workflows/definition'
import type { Api } from '@preload/bridge'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useToasts } from '@renderer/app/toasts'
import { concernsWorkflows } from '../workflows/store'

/** The workflow on show, and the unsaved changes to each, which stay while the window is open. */
export const useBuilder = defineStore('builder', () => {
  const navigation = useNavigation()
  const catalogue = shallowRef<Awaited<ReturnType<Api['workflows']['list']>>>({ workflows: [], problems: [] })
  const drafts = shallowRef<Record<string, WorkflowDefinition | undefined>>({})
  const selected = ref(0)
  const error = ref<string>()

  const named = (name?: string) =>
    catalogue.value.workflows.find(({ definition }) => definition.name === name)
  const source = computed(() => named(navigation.place.subject) ?? named('lean'))
  const draft = computed(() => drafts.value[source.value?.definition.name ?? ''])
  const shown = computed(() => draft.value ?? source.value?.definition)
  const nodes = computed(() => shown.value?.nodes ?? [])
  const node = computed(() => nodes.value[selected.value] ?? nodes.value[0])

  const load = async () => (catalogue.value = await api.workflows.list())

  function keep(next: WorkflowDefinition | undefined) {
    if (source.value) drafts.value = { ...drafts.value, [source.value.definition.name]: next }
    error.value = undefined
  }

  /** The first change to a workflow that has no file makes a copy of it. */
  function change(changes: Partial<WorkflowDefinition>) {
    if (!source.value) return
    const { definition, origin } = source.value
    const taken = catalogue.value.workflows.map((one) => one.definition.name)
    const base =
      draft.value ?? (origin === 'file' ? definition : copyOf(definition, origin === 'built-in', taken))
    keep({ ...base, ...changes })
  }

  function changeNode(changes: Partial<WorkflowNode>) {
    change({
      nodes: nodes.value.map((one) => (one === node.value ? ({ ...one, ...changes } as WorkflowNode) : one)),
    })
  }

  /** After the selected node, and never after the end. */
  function add(offered: WorkflowNode) {
    const end = nodes.value.findIndex((one) => one.kind === 'control' && one.action === 'complete')
    const at = end < 0 ? selected.value + 1 : Math.min(end, selected.value + 1)
    change({ nodes: nodes.value.toSpliced(at, 0, nodeToAdd(offered, nodes.value)) })
    selected.value = at
  }

  const canRemove = computed(() => nodes.value.some((one) => one !== node.value && isAgentNode(one)))

  function remove() {
    change({ nodes: nodes.value.filter((one) => one !== node.value) })
    selected.value = Math.min(selected.value, nodes.value.length - 1)
  }

  function move(from: number, to: number) {
    const moved = nodes.value[from]
    if (!moved || !nodes.value[to] || from === to) return
    change({ nodes: nodes.value.toSpliced(from, 1).toSpliced(to, 0, moved) })
    selected.value = to
  }

  function show(subject: string) {
    selected.value = 0
    error.value = undefined
    navigation.go({ page: 'workflows', subject })
  }

  async function save() {
    const definition = draft.value
    if (!definition) return
    const fault = faultOf(definition)
    if (fault) {
      selected.value = fault.node ?? selected.value
      return void (error.value = fault.words)
    }
    const replacing = definition.name === source.value?.definition.name
    const saved = await outcomeOf(() => api.workflows.save({ definition, replacing }))
    if (!saved.ok) return void (error.value = saved.message)
    await load()
    keep(undefined)
    navigation.go({ page: 'workflows', subject: definition.name })
    useToasts().show({ message: `Saved ${saved.value.path}.` })
  }

  onEvent('files.changed', (changed) => void (concernsWorkflows(changed) && load()))

  return {
    ...{ catalogue, source, draft, shown, nodes, node, selected, error, canRemove },
    ...{ load, show, change, changeNode, add, remove, move, save, discard: () => keep(undefined) },
  }
})

/** What a field holds, or nothing for a blank one, so that its key leaves the file. */
export function typedIn({ target }: Event): string | undefined {
  const { value } = target as HTMLInputElement
  return value.trim() === '' ? undefined : value
}
