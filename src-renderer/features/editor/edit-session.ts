import { applyPatch, structuredPatch } from 'diff'
import { computed, ref, watch } from 'vue'
import { useLiveQuery } from '@renderer/app/live-query'
import { editingIn, type Scope } from '../document/scope'

/** One file being edited: the text, the version that it started from, and what is on disk now. */
export function useEditSession(path: string, scope?: Scope) {
  const editing = editingIn(scope)
  const {
    value: disk,
    error,
    reload,
  } = useLiveQuery(
    () => path,
    (file) => editing.source({ path: file }),
  )
  const text = ref<string>()
  /** Its text is unknown for a restored draft whose file has changed since. */
  const base = ref<{ version: string; text?: string }>()
  const wasRestored = ref(false)

  const isChanged = computed(() => text.value !== undefined && text.value !== base.value?.text)
  const isInConflict = computed(
    () => isChanged.value && disk.value !== undefined && disk.value.version !== base.value?.version,
  )

  /** Both sets of changes, where they are on different lines. */
  const merged = computed(() => {
    const original = base.value?.text
    if (!isInConflict.value || original === undefined || !disk.value) return false
    const patch = structuredPatch('', '', original, text.value ?? '', '', '', {
      context: 1,
      maxEditLength: 1000,
    })
    return patch ? applyPatch(disk.value.text, patch) : false
  })

  /** Carries on from the file as it is now, with this text. */
  function rebase(nextText = disk.value?.text) {
    base.value = disk.value
    text.value = nextText
    wasRestored.value = false
  }

  async function start() {
    const [draft] = await Promise.all([editing.draft({ path }), reload()])
    if (!draft || draft.text === disk.value?.text) rebase()
    else {
      base.value = draft.base === disk.value?.version ? disk.value : { version: draft.base }
      text.value = draft.text
      wasRestored.value = true
    }
  }

  // With nothing typed, there is nothing to choose between.
  watch(
    disk,
    () =>
      disk.value &&
      text.value !== undefined &&
      (!isChanged.value || text.value === disk.value.text) &&
      rebase(),
  )

  let isDiscarded = false
  let keeping = Promise.resolve()
  let isWaiting = false

  /** One at a time: what is typed meanwhile goes with the next, so a large file builds no queue. */
  function keepDraft(): Promise<void> {
    if (isWaiting) return keeping
    isWaiting = true
    const send = () => {
      isWaiting = false
      const kept = isChanged.value && !isDiscarded && base.value
      return editing.keepDraft({ path, draft: kept ? { text: text.value ?? '', base: kept.version } : null })
    }
    return (keeping = keeping.then(send, send))
  }
  watch([text, base], keepDraft)

  function discard(): Promise<void> {
    isDiscarded = true
    return keepDraft()
  }

  /** False when the file has changed meanwhile, which leaves the choice to the person. */
  async function save(): Promise<boolean> {
    await reload()
    if (isInConflict.value || !base.value || text.value === undefined) return false
    const saving = text.value
    if (isChanged.value)
      base.value = { text: saving, ...(await editing.save({ path, text: saving, base: base.value.version })) }
    wasRestored.value = false
    await reload()
    return true
  }

  return {
    text,
    error,
    isChanged,
    isInConflict,
    wasRestored,
    merged,
    start,
    rebase,
    save,
    discard,
  }
}
