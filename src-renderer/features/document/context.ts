import { computed, inject, type InjectionKey, type Ref } from 'vue'
import type { PartedDocument } from '@core/documents/parts'
import { holderAt } from './lines'

/** The document on screen, for what annotates it. */
export interface DocumentContext {
  article: Readonly<Ref<HTMLElement | null>>
  document: Readonly<Ref<PartedDocument | undefined>>
  /** Whether a line is in the page. Of a long document, only what is near the view is. */
  isDrawn: (line: number) => boolean
  /** Settles once a line is in the page. */
  reach: (line: number) => Promise<void>
}

export const DOCUMENT: InjectionKey<DocumentContext> = Symbol('document')

export function useDocument(): DocumentContext {
  const context = inject(DOCUMENT)
  if (!context) throw new Error('An annotation must be inside a DocumentView.')
  return context
}

/** For a post effect: finds the element that shows a line, and has the effect run again when that may be another. */
export function useHolder(line: () => number | null): () => HTMLElement | undefined {
  const { article, document: rendered, isDrawn } = useDocument()
  const isThere = computed(() => isDrawn(line() ?? 1))
  return () => {
    const wanted = line()
    if (!article.value || !rendered.value || wanted === null || !isThere.value) return undefined
    return holderAt(article.value, wanted)
  }
}
