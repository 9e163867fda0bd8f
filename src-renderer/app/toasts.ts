import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { messageOf, Refusal } from '@core/refusal'

export interface Toast {
  message: string
  /** An error stays until it is dismissed. */
  isError?: boolean
  action?: { label: string; run: () => unknown }
}

const SHOWN_MS = 5000

export const useToasts = defineStore('toasts', () => {
  const toasts = shallowRef<Toast[]>([])

  function dismiss(toast: Toast) {
    toasts.value = toasts.value.filter((other) => other !== toast)
  }

  function show(toast: Toast) {
    toasts.value = [...toasts.value.filter(({ message }) => message !== toast.message), toast]
    if (!toast.isError) setTimeout(() => dismiss(toast), SHOWN_MS)
  }

  function showError(error: unknown) {
    if (error instanceof Error && !(error instanceof Refusal)) console.error(error)
    show({ message: messageOf(error), isError: true })
  }

  return { toasts, show, showError, dismiss }
})
