import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { isClosed } from '@core/record/status'
import type { SignOff } from '@core/review/sign-off'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useToasts } from '@renderer/app/toasts'
import { useOpenSpec } from '../viewer/store'

/** A field under a row. `id` is a requirement's, or for an answer the question's. */
interface Editor {
  kind: 'edit' | 'request' | 'answer'
  id: string
}

export const seenOf = (requirements: SignOff[]) =>
  Object.fromEntries(requirements.map(({ id, wording }) => [id, wording]))

/** The open spec's sign-off, and the requirement that the keys act on. */
export const useSignOff = defineStore('sign-off', () => {
  const open = useOpenSpec()
  const spec = computed(() => open.spec?.path ?? '')
  const { value: loaded, reload } = useLiveQuery(
    () => spec.value || undefined,
    async (path) => ({ path, ...(await api.review.show({ spec: path })) }),
  )
  const review = computed(() => (loaded.value?.path === spec.value ? loaded.value : undefined))
  // One that is unchanged keeps its identity, so that a decision draws one row again rather than all.
  const requirements = computed((before: SignOff[] = []) =>
    (review.value?.requirements ?? []).map((one, index) =>
      before[index] && JSON.stringify(before[index]) === JSON.stringify(one) ? before[index] : one,
    ),
  )
  const questions = computed(() => review.value?.questions ?? [])
  const canEdit = computed(() => !!open.spec && !isClosed(open.spec.status))
  const canDecide = computed(() => canEdit.value && !review.value?.problem)
  const rest = computed(() =>
    requirements.value.filter((one) => one.state !== 'approved' && one.questions.length === 0),
  )

  const currentId = ref<string>()
  const current = computed(() =>
    requirements.value.find(({ id, file }) => id === currentId.value && file === open.part),
  )
  /** Set when the keys moved to a row, until that row has taken the focus. */
  const wantsFocus = ref(false)
  const editor = ref<Editor>()
  /** What was typed and not saved, so that closing a field or looking elsewhere loses nothing. */
  const drafts = reactive(new Map<string, string>())
  watch(spec, () => (currentId.value = editor.value = undefined))

  function goTo({ id, file }: SignOff) {
    if (open.part !== file) open.show(file)
    currentId.value = id
    wantsFocus.value = true
  }

  function move(by: 1 | -1) {
    const all = requirements.value
    const here = all.filter(({ file }) => file === open.part)
    const first = here.find(({ state }) => state !== 'approved') ?? here[0] ?? all[0]
    const next = current.value ? all[all.indexOf(current.value) + by] : first
    if (next) goTo(next)
  }

  function closeEditor() {
    editor.value = undefined
    wantsFocus.value = current.value !== undefined
  }

  async function approve(one: SignOff) {
    await api.review.approve({ spec: spec.value, ids: [one.id], seen: seenOf([one]) })
    await reload()
  }

  /** Only those on the page when it was asked: one that an agent adds meanwhile has not been read. */
  async function approveRest() {
    const [path, chosen] = [spec.value, rest.value]
    const ids = chosen.map(({ id }) => id)
    const after = await api.review.approve({ spec: path, ids, seen: seenOf(chosen) })
    await reload()
    const waiting = after.requirements.filter((one) => one.questions.length > 0).map(({ id }) => id)
    const skipped = waiting.length > 0 ? ` Skipped for an open question: ${waiting.join(', ')}.` : ''
    useToasts().show({ message: `Approved ${plural(ids.length, 'requirement')}.${skipped}` })
  }

  async function clear({ id }: SignOff) {
    await api.review.clear({ spec: spec.value, ids: [id] })
    await reload()
  }

  return {
    spec,
    review,
    requirements,
    questions,
    rest,
    canEdit,
    canDecide,
    currentId,
    current,
    wantsFocus,
    editor,
    drafts,
    reload,
    move,
    closeEditor,
    approve,
    approveRest,
    clear,
  }
})
