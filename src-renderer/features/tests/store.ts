import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import { isFrozen, lacksTests, type ShownStory } from '@core/acceptance/shown'
import { isClosed } from '@core/record/status'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useOpenSpec } from '../viewer/store'

/** Words in the making, on a story or on one of its tests. */
export type Remark =
  { kind: 'ask' | 'reject'; text: string } | { kind: 'comment'; text: string; line: number; quote: string }

/** The acceptance tests of the open spec. They are read only while their view is open. */
export const useTests = defineStore('tests', () => {
  const open = useOpenSpec()
  const { value, error, reload } = useLiveQuery(
    () => (open.part === 'tests' ? open.spec?.path : undefined),
    async (spec) => ({ spec, ...(await api.tests.show({ spec })) }),
  )
  onEvent('tests.changed', () => void reload())
  onEvent('tests.progress', () => void reload())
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

  /** For work that starts an author. A failure that its story shows, and a stop, need no toast. */
  async function withAuthors(work: (spec: string) => Promise<unknown>) {
    const spec = open.spec?.path
    if (!spec || !(await ensureTrust())) return
    stopped.delete(spec)
    await work(spec).catch(async (thrown: Error) => {
      await reload()
      const isShown = stories.value.some(({ failure }) => failure && thrown.message.includes(failure))
      if (!isShown && !stopped.has(spec)) throw thrown
    })
  }
  const stopped = new Set<string>()

  const write = (ids: string[] = []) => withAuthors((spec) => api.tests.write({ spec, stories: ids }))
  const send = () => withAuthors((spec) => api.tests.send({ spec }))
  const pick = (story: string, conflict: number, reading: 'a' | 'b') =>
    withAuthors((spec) => api.tests.pick({ spec, story, conflict, reading }))

  async function ask(subject: string, text: string) {
    if (!(await ensureTrust())) return
    remarks.delete(keyOf(subject))
    // Not awaited: the field closes at once, and the story shows the progress.
    withAuthors((spec) => api.tests.ask({ spec, subject, text })).catch(useToasts().showError)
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
