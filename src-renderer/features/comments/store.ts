import { defineStore } from 'pinia'
import { reactive } from 'vue'
import type { Anchor } from '@core/review/anchors'

/** A comment that is being written. */
export interface Draft {
  anchor: Anchor
  /** Where its words are now, or null when they are gone. */
  line: number | null
  text: string
  error?: string
}

/** One draft for each document, by its path, so that looking at something else loses nothing. */
export const useDrafts = defineStore('comment-drafts', () => ({ byPath: reactive(new Map<string, Draft>()) }))
