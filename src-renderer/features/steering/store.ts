import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { nameOf } from '@core/paths'
import { documentFolderOf } from '@core/steering/layouts'
import type { SteeringFile } from '@core/steering/tree'
import { api } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import type { MenuItem } from '@renderer/ui/menu'
import { useReader } from '../document/store'
import { useRuns } from '../runs/store'

export const isDocument = ({ scope, path }: SteeringFile): boolean =>
  scope === 'project' && documentFolderOf(path) !== undefined

export const addressOf = ({ scope, path }: SteeringFile): string => (scope === 'user' ? `~/${path}` : path)

/** What can be done to a steering file, from the tree, the page or the palette. */
export const useSteering = defineStore('steering', () => {
  const navigation = useNavigation()
  /** The form that is open: for a new document, or for refining the one at `path`. */
  const form = shallowRef<{ path?: string }>()

  const shown = computed((): SteeringFile | undefined => {
    const { page, subject, part } = navigation.place
    return page === 'steering' && subject
      ? { path: subject, scope: part === 'user' ? part : 'project' }
      : undefined
  })

  const open = ({ scope, path }: SteeringFile) =>
    navigation.go({ page: 'steering', subject: path, part: scope })

  async function createRules(file: SteeringFile) {
    await api.steering.createRules(file)
    open(file)
  }

  /** Whether an agent could start. It refuses with the reason when there is none. */
  async function prepareAgent() {
    if (!(await ensureTrust())) return false
    await api.runs.check()
    return true
  }

  async function draft(work: 'create' | 'refine', path: string, request: string) {
    useRuns().showTerminal((await api.steering.draft({ work, path, request })).id)
  }

  async function remove({ path }: SteeringFile) {
    const message = `Agents will no longer read ${path}. A copy is kept in Specdesk's data folder.`
    if (!(await useQuestions().confirm({ title: `Delete ${nameOf(path)}?`, message, action: 'Delete' })))
      return
    const { copy } = await api.steering.remove({ path })
    if (shown.value?.path === path) navigation.go({ page: 'home' })
    useToasts().show({ message: `${nameOf(path)} is deleted. Its copy is ${copy}.` })
  }

  const openInEditor = ({ path, scope }: SteeringFile) => useReader().openInEditor(path, undefined, scope)

  const menuOf = (file: SteeringFile): MenuItem[] => [
    { label: 'Open in Editor', icon: 'go-to-file', run: () => openInEditor(file) },
    { label: 'Reveal', icon: 'folder-opened', run: () => api.desktop.reveal(file) },
    ...(isDocument(file)
      ? [
          {
            label: 'Refine…',
            icon: 'sparkle',
            separated: true,
            run: () => (form.value = { path: file.path }),
          },
          { label: 'Delete…', icon: 'trash', run: () => remove(file) },
        ]
      : []),
  ]

  return { form, shown, open, createRules, prepareAgent, draft, remove, openInEditor, menuOf }
})
