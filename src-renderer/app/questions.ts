import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface Confirmation {
  title: string
  message: string
  /** What it concerns, such as files, by heading. An empty list is left out. */
  lists?: Record<string, string[]>
  /** Commands to agree to, by the file that names them. */
  commands?: [file: string, commands: string[]][]
  /** The words on the button that says yes. */
  action: string
}

/** The one yes-or-no question that the window is asking. */
export const useQuestions = defineStore('questions', () => {
  const open = shallowRef<Confirmation & { answer: (yes: boolean) => void }>()

  function confirm(confirmation: Confirmation): Promise<boolean> {
    open.value?.answer(false)
    return new Promise((resolve) => {
      const answer = (yes: boolean) => {
        open.value = undefined
        resolve(yes)
      }
      open.value = { ...confirmation, answer }
    })
  }

  return { open, confirm }
})
