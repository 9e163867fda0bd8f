import { onScopeDispose, readonly, ref, type Ref } from 'vue'

const now = ref(Date.now())
let users = 0
let timer: number | undefined

/** The time, to the second. All who use it tick together, and it stands still while nobody does. */
export function useClock(): Readonly<Ref<number>> {
  if (users++ === 0) {
    now.value = Date.now()
    timer = window.setInterval(() => (now.value = Date.now()), 1000)
  }
  onScopeDispose(() => --users === 0 && clearInterval(timer))
  return readonly(now)
}
