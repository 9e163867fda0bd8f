import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Api } from '@preload/bridge'
import { api, onEvent } from './api'
import { useToasts } from './toasts'

/** This window and its folder. */
export const useSession = defineStore('session', () => {
  const toasts = useToasts()
  const launch = shallowRef<Awaited<ReturnType<Api['desktop']['start']>>>()
  const workspace = shallowRef<Awaited<ReturnType<Api['workspace']['describe']>>>()
  /** Each is shown for as long as it lasts, or until it is dismissed. */
  const problems = computed(() =>
    [workspace.value?.problems ?? [], workspace.value?.watchProblem ?? []].flat(),
  )

  async function start() {
    launch.value = await api.desktop.start()
    if (launch.value.notice) toasts.showError(launch.value.notice)
    if (launch.value.hasFolder) await refresh()
  }

  async function refresh() {
    const known = problems.value
    workspace.value = await api.workspace.describe()
    document.title = `${workspace.value.name} — Specdesk`
    document.documentElement.dataset.theme = workspace.value.settings.theme
    for (const problem of problems.value) if (!known.includes(problem)) toasts.showError(problem)
    for (const toast of toasts.toasts)
      if (known.includes(toast.message) && !problems.value.includes(toast.message)) toasts.dismiss(toast)
  }

  onEvent('workspace.problem', toasts.showError)
  onEvent('window.settings', () => workspace.value && void refresh())
  onEvent('files.changed', (changed) => {
    if (changed?.some((path) => /(?:HEAD|settings\.json)$/.test(path)) ?? true) void refresh()
  })

  return { launch, workspace, onMac: computed(() => launch.value?.platform === 'darwin'), start, refresh }
})
