import { onScopeDispose } from 'vue'
import { useToasts } from './toasts'

/** A run or a checkout changes many files, and one look after them will do. Gives the way to ask for that look. */
export function useSettling(look: () => Promise<unknown>, milliseconds: number): () => void {
  let timer: number | undefined
  onScopeDispose(() => clearTimeout(timer))
  return () => {
    timer ??= window.setTimeout(() => {
      timer = undefined
      look().catch(useToasts().showError)
    }, milliseconds)
  }
}
