import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

/** The open editor, for its commands. */
export const useEditor = defineStore('editor', () => ({
  open: shallowRef<{ save: () => Promise<unknown>; cancel: () => Promise<void> }>(),
}))
