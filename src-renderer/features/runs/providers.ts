import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { EVERY_STEP, resolveChoice, type Choice, type Choices, type ProviderOption } from '@core/runs/choice'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'

/** The AI providers on this machine, and who does each step in this folder. */
export const useProviders = defineStore('providers', () => {
  const session = useSession()
  const all = shallowRef<ProviderOption[]>([])
  const choices = shallowRef<Choices>({})
  const fallback = ref<string>()
  const choosing = ref(false)

  async function refresh(lookAgain = false) {
    const listed = await api.providers.list({ lookAgain })
    all.value = listed.providers
    choices.value = listed.choices
    fallback.value = listed.fallback
  }

  /** Who would do a step: by the folder's choices, or by some that are not saved yet. */
  function agentFor(
    step = EVERY_STEP,
    { among = choices.value, asked }: { among?: Choices; asked?: Choice } = {},
  ) {
    const choice = resolveChoice([{ provider: fallback.value }, among[EVERY_STEP], among[step], asked])
    return { ...choice, provider: all.value.find(({ id }) => id === choice.provider) }
  }

  async function save(next: Choices) {
    await api.providers.choose({ choices: next })
    choices.value = next
  }

  watch(
    () =>
      JSON.stringify([session.workspace?.settings.aiProvider, session.workspace?.settings.customProviders]),
    // When the page is idle: finding them starts the user's shell, which must not slow the first paint.
    () => requestIdleCallback(() => void refresh(), { timeout: 1000 }),
    { immediate: true },
  )

  return { all, choices, choosing, refresh, agentFor, save }
})
