import { inject, type InjectionKey, type Ref } from 'vue'
import type { RenderedDocument } from '@core/documents/document'

/** The document on screen, for what annotates it. */
export interface DocumentContext {
  article: Readonly<Ref<HTMLElement | null>>
  document: Readonly<Ref<RenderedDocument | undefined>>
}

export const DOCUMENT: InjectionKey<DocumentContext> = Symbol('document')

export function useDocument(): DocumentContext {
  const context = inject(DOCUMENT)
  if (!context) throw new Error('An annotation must be inside a DocumentView.')
  return context
}
