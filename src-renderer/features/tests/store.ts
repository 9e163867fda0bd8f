import { defineStore } from 'pinia'
import { computed, reactive, shallowRef } from 'vue'
import { isFrozen, lacksTests, type ShownStory } from '@core/acceptance/shown'
import type { AcceptanceTest } from '@core/acceptance/stored'
import { isClosed } from '@core/record/status'
import { outcomeOf } from '@core/refusal'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useNavigation } from '@renderer/app/navigation'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useOpenSpec } from '../viewer/store'

/** Words in the making, on a story or on one of its tests. */
export type Remark =
  { kind: 'ask' | 'reject'; text: string } | { kind: 'comment'; text: string; line: number; quote: string }

/** The acceptance tests of the open spec. They are read only while their view is open. */
export const useTests = defineStore('tests', () => {
  const open = useOpenSpec()
  const toasts = useToasts()
  const { value, error, reload, refresh } = useLiveQuery(
    () => (open.part === 'tests' ? open.spec?.path : undefined),
    async (spec) => ({ spec, ...(await api.tests.show({ spec })) }),
  )
  onEvent('tests.changed', refresh)
  onEvent('tests.progress', refresh)
  // The command line may have changed them, and they are in no watched file.
  addEventListener('focus', () => void reload())

  const shown = computed(() => (value.value?.spec === open.spec?.path ? value.value : undefined))
  const stories = computed(() => shown.value?.stories ?? [])
  const isOpen = computed(() => open.spec !== undefined && !isClosed(open.spec.status))
  const isWriting = computed(() => stories.value.some(({ progress }) => progress !== null))
  const unwritten = computed(() => stories.value.filter(lacksTests))
  const pendingComments = computed(() => stories.value.flatMap(pendingCommentsOf).length)

  /** By `keyOf`, so that they outlast a visit elsewhere. */
  const remarks = reactive(new Map<string, Remark>())
  const edits = reactive(new Map<string, string>())
  const keyOf = (subject: string) => `${open.spec?.path}\0${subject}`

  const canChange = (story: ShownStory) => isOpen.value && !isFrozen(story) && story.progress === null

  /** The test that the palette's commands act on: the one that last had the focus, or else the first. */
  const lastFocused = shallowRef<string>()
  const currentTest = computed(() => {
    const all = stories.value.filter(canChange).flatMap(({ tests }) => tests)
    return all.find(({ path }) => path === lastFocused.value) ?? all[0]
  })

  function beginRemark(subject: string, kind: 'ask' | 'reject') {
    remarks.set(keyOf(subject), { kind, text: remarks.get(keyOf(subject))?.text ?? '' })
  }

  function beginEdit({ path, content }: AcceptanceTest) {
    if (!edits.has(keyOf(path))) edits.set(keyOf(path), content)
  }

  const stopped = new Set<string>()

  /** For work that starts an author. A failure that its story shows, and a stop, need no toast. */
  async function withAuthors(work: (spec: string) => Promise<unknown>) {
    const { path: spec, title } = open.spec ?? {}
    if (!spec || !(await ensureTrust())) return
    stopped.delete(spec)
    const outcome = await outcomeOf(() => work(spec))
    if (stopped.has(spec)) return
    await reload()
    const run = () => useNavigation().go({ page: 'spec', subject: spec, part: 'tests' })
    const action = shown.value?.spec === spec ? undefined : { label: 'Show', run }
    if (outcome.ok) {
      if (action) toasts.show({ message: `The tests of ${title} are ready for your review.`, action })
    } else if (action ?? !stories.value.some(({ failure }) => failure && outcome.message.includes(failure)))
      toasts.show({ message: outcome.message, isError: true, action })
  }

  const write = (ids: string[] = [], heldOut?: boolean) =>
    withAuthors((spec) => api.tests.write({ spec, stories: ids, heldOut }))
  const send = () => withAuthors((spec) => api.tests.send({ spec }))
  const pick = (story: string, conflict: number, reading: 'a' | 'b') =>
    withAuthors((spec) => api.tests.pick({ spec, story, conflict, reading }))

  async function ask(subject: string, text: string) {
    if (!(await ensureTrust())) return
    remarks.delete(keyOf(subject))
    // Not awaited: the field closes at once, and the story shows the progress.
    void withAuthors((spec) => api.tests.ask({ spec, subject, text }))
  }

  async function stop() {
    const spec = open.spec?.path
    if (!spec) return
    stopped.add(spec)
    await api.tests.stop({ spec })
  }

  return {
    shown,
    error,
    stories,
    isOpen,
    isWriting,
    unwritten,
    pendingComments,
    remarks,
    edits,
    keyOf,
    canChange,
    lastFocused,
    currentTest,
    beginRemark,
    beginEdit,
    write,
    send,
    pick,
    ask,
    stop,
  }
})

export const pendingCommentsOf = (story: ShownStory): ShownStory['notes'] =>
  isFrozen(story)
    ? []
    : story.notes.filter(
        ({ kind, pending, about }) =>
          kind === 'comment' && pending && story.tests.some(({ path }) => path === about),
      )
