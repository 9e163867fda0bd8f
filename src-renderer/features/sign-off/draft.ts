import { computed, type WritableComputedRef } from 'vue'
import { useSignOff } from './store'

/** A field's words, kept under `name` until `save` has stored them. */
export function useDraft(
  name: string,
  initial = '',
): { text: WritableComputedRef<string>; save: (store: (text: string) => Promise<unknown>) => Promise<void> } {
  const signOff = useSignOff()
  const key = `${signOff.spec}\n${name}`
  const text = computed({
    get: () => signOff.drafts.get(key) ?? initial,
    set: (words) => signOff.drafts.set(key, words),
  })
  async function save(store: (text: string) => Promise<unknown>) {
    await store(text.value)
    signOff.closeEditor()
    signOff.drafts.delete(key)
    await signOff.reload()
  }
  return { text, save }
}
