import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { isLive, type Run } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import { nextActionOf } from '@core/workflows/actions'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useSpecs } from '../specs/store'
import { useProviders } from './providers'

export type RunOptions = Choice & { grants?: Grant[] }

/** This folder's runs, oldest first, and which of their terminals the panel shows. */
export const useRuns = defineStore('runs', () => {
  const navigation = useNavigation()
  const providers = useProviders()
  const toasts = useToasts()
  const all = shallowRef<Run[]>([])
  const shownId = ref<string>()
  const panelOpen = ref(true)
  /** The step that the sheet is asking about. */
  const sheet = shallowRef<{ spec: string; step: string }>()

  const latestOf = (spec: string) => all.value.findLast((run) => run.spec === spec)

  const isBusy = (spec: string | undefined) => all.value.some((run) => run.spec === spec && isLive(run))

  /** The step that a spec's forward button would run. */
  function nextRunOf(spec: Spec) {
    const { forward } = nextActionOf(spec, latestOf(spec.path))
    return forward ? { spec: spec.path, step: forward.step } : undefined
  }

  function showTerminal(id: string) {
    shownId.value = id
    panelOpen.value = true
  }

  function show({ id, hasTerminal }: Run) {
    if (hasTerminal) showTerminal(id)
  }

  const changesCode = (spec: string, step: string) =>
    useSpecs()
      .byPath.get(spec)
      ?.steps.some(({ name, expectedFile }) => name === step && !expectedFile)

  /** Implementing cannot do without edits, so it asks for its grants first, unless `options` settles that. */
  async function start(spec: string, step: string, options?: RunOptions) {
    if (!(await ensureTrust())) return
    if (
      (step === 'implement' || changesCode(spec, step)) &&
      !options &&
      useSession().workspace?.settings.permissionMode === 'interactive'
    ) {
      await providers.refresh()
      const { provider } = providers.agentFor(step)
      if (provider?.kind === 'cli' && provider.installed) return void (sheet.value = { spec, step })
    }
    const { run } = await api.pipelines.start({ spec, mode: 'step', step, ...options })
    if (run) show(run)
  }

  async function resumeConversation(id: string) {
    if (await ensureTrust()) show(await api.runs.resume({ id }))
  }

  /** When a step finishes, the view follows, unless the person has moved to another spec. */
  async function showOutput(run: Run) {
    if (!run.spec) return
    const { steps } = await api.specs.show({ spec: run.spec })
    const part = steps.find(({ name }) => name === run.step)?.file
    if (part && navigation.place.subject === run.spec)
      navigation.go({ page: 'spec', subject: run.spec, part })
  }

  onEvent('run.changed', (run) => {
    const index = all.value.findIndex(({ id }) => id === run.id)
    const before = all.value[index]
    all.value = before ? all.value.with(index, run) : [...all.value, run]
    for (const message of run.notes.slice(before?.notes.length)) toasts.show({ message, isError: true })
    if (run.state === 'done' && before?.state !== 'done') void showOutput(run)
  })
  onEvent('run.handedOff', ({ provider, prompt }) => {
    const message = `Handed off to ${provider}. The prompt is also on the clipboard.`
    api.desktop.copyText({ text: prompt }).then(() => toasts.show({ message }), toasts.showError)
  })
  void api.runs.list().then((runs) => (all.value = runs))

  return {
    all,
    shownId,
    panelOpen,
    sheet,
    latestOf,
    isBusy,
    nextRunOf,
    start,
    resumeConversation,
    show,
    showTerminal,
  }
})
