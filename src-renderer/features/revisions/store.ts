import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

/** What the document on screen offers for its changes. */
export const useChanges = defineStore('changes', () => ({
  /** Whether changes since the last review show word by word, and not only in the margin. */
  showWords: ref(false),
  shown: shallowRef<{ count: number; goToNext: () => void; markReviewed?: () => Promise<unknown> }>(),
}))
