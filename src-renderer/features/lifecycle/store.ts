import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { STATUS_LABELS, type Status } from '@core/record/status'
import { outcomeOf } from '@core/refusal'
import { isLive } from '@core/runs/run'
import type { SpecSummary } from '@core/specs/spec'
import { plural } from '@core/words'
import { buttonOf, CLOSINGS, SIDE_STEPS, type Closing, type SideStep } from '@core/workflows/actions'
import { api } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useFolds } from '../living/folds'
import { useRuns } from '../runs/store'

const UNDO_SECONDS = 5
const CALLED_OFF = Symbol('called off')

export const namesOf = (specs: SpecSummary[]): string =>
  specs.length === 1 ? (specs[0]?.title ?? '') : plural(specs.length, 'spec')

/** What moves a spec through its life, whether it is asked for in the footer, a menu or the palette. */
export const useLifecycle = defineStore('lifecycle', () => {
  const navigation = useNavigation()
  const questions = useQuestions()
  const runs = useRuns()
  const toasts = useToasts()
  /** The specs that the Set Status dialog is open for. */
  const choosingStatus = shallowRef<SpecSummary[]>()
  /** A Regenerate that can still be undone. */
  const regenerating = shallowRef<{ spec: string; step: string; secondsLeft: number }>()

  /** One spec that fails does not stop the rest, and the toast counts only those that worked. */
  async function forEach(
    specs: SpecSummary[],
    act: (spec: string) => Promise<unknown>,
    done: (names: string) => string,
  ) {
    const changed = []
    for (const spec of specs) {
      const outcome = await outcomeOf(() => act(spec.path))
      if (!outcome.ok) toasts.showError(outcome.message)
      else if (outcome.value !== CALLED_OFF) changed.push(spec)
    }
    if (changed.length > 0) toasts.show({ message: done(namesOf(changed)) })
  }

  /** Starts a step, and shows the document that it writes. */
  async function start(spec: SpecSummary, step: string) {
    if (!(await ensureTrust())) return
    const before = runs.latestOf(spec.path)
    await runs.start(spec.path, step)
    const run = runs.latestOf(spec.path)
    // A sheet may be asking first, and a hand-off has its own toast.
    if (run === before || run?.state === 'handed-off') return
    toasts.show({ message: `${buttonOf(step, spec)} started for ${spec.title}.` })
    const part = spec.steps.find(({ name }) => name === step)?.expectedFile ?? step
    if (navigation.place.subject === spec.path) navigation.go({ page: 'spec', subject: spec.path, part })
  }

  async function startSideStep(spec: SpecSummary, step: SideStep) {
    if (!(await ensureTrust())) return
    const run = await api.lifecycle.startSideStep({ spec: spec.path, step })
    if (!run.hasTerminal) return
    runs.showTerminal(run.id)
    toasts.show({ message: `${SIDE_STEPS[step].label} started for ${spec.title}.` })
  }

  let countdown: number | undefined

  function undoRegenerate() {
    clearTimeout(countdown)
    regenerating.value = undefined
    window.removeEventListener('keydown', undoOnEscape, true)
  }

  function undoOnEscape(event: KeyboardEvent) {
    if (event.key === 'Escape') undoRegenerate()
  }

  async function regenerate(spec: SpecSummary, step: string) {
    if (!(await ensureTrust())) return
    undoRegenerate()
    window.addEventListener('keydown', undoOnEscape, true)
    const count = (secondsLeft: number) => {
      regenerating.value = { spec: spec.path, step, secondsLeft }
      if (secondsLeft > 0) countdown = window.setTimeout(count, 1000, secondsLeft - 1)
      else {
        undoRegenerate()
        start(spec, step).catch(toasts.showError)
      }
    }
    count(UNDO_SECONDS)
  }

  // Undo is in the spec's footer, so leaving the spec must not leave a countdown that nobody can see.
  watch(
    () => navigation.place.subject,
    () => {
      if (regenerating.value) toasts.show({ message: 'Regenerate was called off.' })
      undoRegenerate()
    },
  )

  /** Every completion in the window comes through here, once the person has confirmed it. */
  async function complete(spec: string) {
    const folds = useFolds()
    const fold = await folds.ask(spec, true)
    if (fold === 'cancel') return CALLED_OFF
    const { living } = await api.lifecycle.complete({ spec, evenUnfinished: true, fold })
    return living && folds.announce(living)
  }

  const close = (specs: SpecSummary[], closing: Closing) =>
    forEach(
      specs,
      (spec) => (closing === 'complete' ? complete(spec) : api.lifecycle[closing]({ spec })),
      (names) => `${CLOSINGS[closing].done} ${names}.`,
    )

  async function confirmClose(specs: SpecSummary[], closing: Closing) {
    const { label, hint } = CLOSINGS[closing]
    const unfinished = closing === 'complete' ? specs.filter(({ next }) => next) : []
    const warning = unfinished.length > 0 ? ` Not implemented yet: ${namesOf(unfinished)}.` : ''
    const title = `${label} ${namesOf(specs)}?`
    const message = `${specs.length > 1 ? hint.replace('the whole spec', 'each spec') : hint}.${warning}`
    if (await questions.confirm({ title, message, action: label })) await close(specs, closing)
  }

  const setStatus = (specs: SpecSummary[], status: Status) =>
    forEach(
      specs,
      async (spec) => {
        // Otherwise its finish would move the status on again.
        for (const run of runs.all) if (run.spec === spec && isLive(run)) await api.runs.stop({ id: run.id })
        await api.lifecycle.setStatus({ spec, status })
      },
      (names) => `Set ${names} to ${STATUS_LABELS[status]}.`,
    )

  async function confirmDelete(specs: SpecSummary[]) {
    const folders = specs.length === 1 ? `${specs[0]?.path} goes` : 'Their folders go'
    const message = `${folders} to the system's trash, with everything inside. It can be put back from there.`
    if (!(await questions.confirm({ title: `Delete ${namesOf(specs)}?`, message, action: 'Move to Trash' })))
      return
    await forEach(
      specs,
      async (spec) => {
        await api.desktop.trashSpec({ spec })
        if (navigation.place.subject === spec) navigation.go({ page: 'home' })
      },
      (names) => `Moved ${names} to the trash.`,
    )
  }

  async function repair(spec: SpecSummary, how: 'reset' | 'merge') {
    const message =
      'The damaged file moves to a backup beside it, and a new record starts with no history and no comments.'
    if (
      how === 'reset' &&
      !(await questions.confirm({ title: 'Reset the run record?', message, action: 'Reset' }))
    )
      return
    const { backup } = await api.record.repair({ spec: spec.path, how })
    toasts.show({
      message: `${how === 'merge' ? 'Merged both sides' : 'Reset the record'}. The damaged file is now ${backup}.`,
      action: how === 'merge' ? { label: 'Prevent Conflicts', run: installMergeDriver } : undefined,
    })
  }

  async function installMergeDriver() {
    if (!(await ensureTrust())) return
    await api.doctor.installMergeDriver()
    toasts.show({ message: 'Git now merges run records by their content in this clone.' })
  }

  return {
    choosingStatus,
    regenerating,
    start,
    startSideStep,
    regenerate,
    undoRegenerate,
    close,
    confirmClose,
    setStatus,
    confirmDelete,
    repair,
    installMergeDriver,
  }
})
