import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { isLive, type Run } from '@core/runs/run'
import type { Shell } from '@core/runs/shell'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'
import { useSpecs } from '../specs/store'

export type Tab = { id: string; startedAt: number } & (
  { run: Run; shell?: never } | { shell: Shell; run?: never }
)

/** What is asked of the terminal on show, which may still be loading. */
type Request = 'focus' | 'copy' | 'paste' | 'find'

const SHARE_KEY = 'terminals.share'
const FIRST_SHARE = 34

/** The panel: a tab for each run that has a terminal, and for each plain shell. */
export const useTerminals = defineStore('terminals', () => {
  const runs = useRuns()
  const specs = useSpecs()
  const navigation = useNavigation()
  const shells = shallowRef<Shell[]>([])
  const closed = ref(new Set<string>())
  const request = ref<Request>()
  const searching = ref(false)
  /** The panel's part of the window's height, in per cent. */
  const share = ref(Number(localStorage.getItem(SHARE_KEY)) || FIRST_SHARE)

  const tabs = computed(() =>
    [
      ...runs.all
        .filter(({ hasTerminal }) => hasTerminal)
        .map((run): Tab => ({ id: run.id, startedAt: run.startedAt, run })),
      ...shells.value.map((shell): Tab => ({ id: shell.id, startedAt: shell.startedAt, shell })),
    ]
      .filter(({ id }) => !closed.value.has(id))
      .sort((a, b) => a.startedAt - b.startedAt),
  )
  const shown = computed(() => tabs.value.find(({ id }) => id === runs.shownId) ?? tabs.value.at(-1))
  /** The run whose conversation could go on: the shown one or, with no terminal, the open spec's last. */
  const resumable = computed(() => {
    const run = shown.value ? shown.value.run : runs.latestOf(navigation.place.subject ?? '')
    return run?.conversation && !isLive(run) ? run : undefined
  })

  function ask(wanted: Request, id = shown.value?.id) {
    if (!id) return
    runs.showTerminal(id)
    request.value = wanted
  }

  async function openShell() {
    if (!(await ensureTrust())) return
    const project = specs.byPath.get(navigation.place.subject ?? '')?.project
    showShell(await api.terminals.openShell({ project }))
  }

  function showShell(shell: Shell) {
    shells.value = [...shells.value, shell]
    ask('focus', shell.id)
  }

  async function toggle() {
    if (!shown.value) await openShell()
    else if (runs.panelOpen) runs.panelOpen = false
    else ask('focus')
  }

  /** Shows the tab that is this many places on, going round. */
  function step(by: number) {
    const index = tabs.value.findIndex((tab) => tab === shown.value)
    const tab = tabs.value.at((index + by) % tabs.value.length)
    if (tab) runs.showTerminal(tab.id)
  }

  async function resume() {
    if (!resumable.value) return
    await runs.resumeConversation(resumable.value.id)
    request.value = 'focus'
  }

  function showRun({ id, spec, hasTerminal }: Run) {
    if (spec && navigation.place.subject !== spec) specs.open(spec)
    if (hasTerminal) ask('focus', id)
  }

  watch(share, (value) => localStorage.setItem(SHARE_KEY, String(value)))
  watch(
    () => shown.value?.id,
    () => (searching.value = false),
  )
  onEvent('terminal.closed', ({ id }) => void closed.value.add(id))
  onEvent('window.run', (id) => runs.all.filter((run) => run.id === id).forEach(showRun))
  void api.terminals.shells().then((open) => (shells.value = open))

  return {
    tabs,
    shown,
    resumable,
    share,
    request,
    searching,
    ask,
    openShell,
    showShell,
    toggle,
    step,
    resume,
    showRun,
  }
})
