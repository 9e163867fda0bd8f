import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useSession } from './session'

/** The hints and offers that the person has turned down in this folder. */
export const useDismissals = defineStore('dismissals', () => {
  const key = `dismissed ${useSession().workspace?.root}`
  const dismissed = ref(localStorage.getItem(key)?.split('\n') ?? [])

  function add(id: string) {
    dismissed.value.push(id)
    localStorage.setItem(key, dismissed.value.join('\n'))
  }

  return { has: (id: string) => dismissed.value.includes(id), add }
})
