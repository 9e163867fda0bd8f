import { readonly, ref, watchEffect, type Ref } from 'vue'

/** Ages are shown to the minute. */
const STALE_MS = 20_000

const now = ref(Date.now())
let tickers = 0
let timer: number | undefined

const catchUp = () => void (now.value = Date.now())

// An idle window keeps no timer, so its ages catch up when the person comes back to it.
for (const sign of ['focus', 'pointermove', 'keydown'])
  addEventListener(sign, () => Date.now() - now.value > STALE_MS && catchUp(), {
    capture: true,
    passive: true,
  })

/** The time. It ticks each second, for all who use it, only while one of them shows something that is running. */
export function useClock(isTicking: () => boolean = () => false): Readonly<Ref<number>> {
  watchEffect((onCleanup) => {
    if (!isTicking()) return
    if (tickers++ === 0) {
      catchUp()
      timer = window.setInterval(catchUp, 1000)
    }
    onCleanup(() => --tickers === 0 && clearInterval(timer))
  })
  return readonly(now)
}
