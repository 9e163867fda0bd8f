import { ref, toRaw, watch, type Ref } from 'vue'
import type { Anchor } from '@core/review/anchors'
import { api } from '@renderer/app/api'
import { useDocument } from '../document/context'

/** A comment that is being written. */
interface Draft {
  anchor: Anchor
  /** Where its words are now, or null when they are gone. */
  line: number | null
  text: string
  /** It was left earlier, so it does not take the focus. */
  restored?: boolean
}

export interface Target {
  line: number
  endLine?: number
  words?: string
}

interface DraftControls {
  draft: Ref<Draft | undefined>
  begin: (target: Target) => Promise<void>
  followWords: () => Promise<void>
}

/** The one draft of the document on screen. It is stored as it is typed, so leaving or quitting loses nothing. */
export function useDraft(path: string): DraftControls {
  const draft = ref<Draft>()

  async function begin(target: Target) {
    const anchor = await api.comments.pin({ path, ...target })
    draft.value = { anchor, line: anchor.line, text: draft.value?.text ?? '' }
  }

  async function followWords() {
    const moving = draft.value
    if (moving) moving.line = await api.comments.locate({ path, anchor: toRaw(moving.anchor) })
  }

  async function restore() {
    const stored = await api.drafts.read({ path })
    if (!stored) return
    const line = await api.comments.locate({ path, anchor: stored.anchor })
    draft.value ??= { ...stored, line, restored: true }
  }

  watch(useDocument().document, followWords)
  watch([() => draft.value?.anchor, () => draft.value?.text], ([anchor, text]) =>
    api.drafts.write({ path, draft: anchor && text?.trim() ? { anchor: toRaw(anchor), text } : null }),
  )
  void restore()
  return { draft, begin, followWords }
}
