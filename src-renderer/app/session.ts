import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { outcomeOf, valueOf } from '@core/refusal'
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
    // Asked together, as the first frame waits for both. With no folder the second is refused.
    const [started, described] = await Promise.all([api.desktop.start(), outcomeOf(api.workspace.describe)])
    launch.value = started
    if (started.notice) toasts.showError(started.notice)
    if (started.hasFolder) show(valueOf(described))
  }

  const refresh = async () => show(await api.workspace.describe())

  function show(described: NonNullable<typeof workspace.value>) {
    const known = problems.value
    workspace.value = described
    document.title = `${described.name} — Specdesk`
    document.documentElement.dataset.theme = described.settings.theme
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
