import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { isRefused, wouldWrite, type FoldReport } from '@core/living/reports'
import { touches } from '@core/paths'
import { plural } from '@core/words'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { useToasts } from '@renderer/app/toasts'
import { useSettledLoad } from './settled-load'

export const FOLD_VIEW = 'living-changes'

export type FoldChoice = 'fold' | 'force' | 'skip' | 'cancel'

/** What the open spec would do to the living specs, and the asking that comes before a fold. */
export const useFolds = defineStore('folds', () => {
  const navigation = useNavigation()
  const path = computed(() => (navigation.place.page === 'spec' ? navigation.place.subject : undefined))
  // A spec that is gone or unreadable says so on its own page.
  const loaded = useSettledLoad(async () =>
    path.value ? api.living.previewFold({ spec: path.value }).catch(() => undefined) : undefined,
  )
  const report = computed(() => (loaded.value.value?.spec === path.value ? loaded.value.value : undefined))
  const asking = shallowRef<{
    report: FoldReport
    completing: boolean
    answer: (choice: FoldChoice) => void
  }>()

  watch(path, loaded.now, { immediate: true })
  onEvent('files.changed', (changed) => {
    if (path.value && (touches(changed, path.value) || report.value?.capabilities.length)) loaded.soon()
  })

  /** Shows the diff and waits for a person. With nothing to show, a fold only settles the record, so it is not asked. */
  async function ask(spec: string, completing: boolean): Promise<FoldChoice> {
    const preview = await api.living.previewFold({ spec })
    if (!wouldWrite(preview) && !isRefused(preview)) return 'fold'
    const choice = await new Promise<FoldChoice>(
      (answer) => (asking.value = { report: preview, completing, answer }),
    )
    asking.value = undefined
    return choice
  }

  function follow(from: string, to: string | null) {
    if (to && path.value === from) navigation.go({ page: 'spec', subject: to })
    return loaded.now()
  }

  /** Says what a fold did, and offers to undo it. */
  async function announce({ spec, capabilities, archive, written, blocked }: FoldReport) {
    const toasts = useToasts()
    for (const { name, faults } of capabilities.filter(({ state }) => state === 'refused'))
      toasts.show({ message: `${name} was not folded: ${faults[0]?.message}`, isError: true })
    if (blocked) toasts.show({ message: blocked, isError: true })
    if (!written) return
    const count = plural(capabilities.filter(({ state }) => state === 'changed').length, 'living spec')
    const message = archive ? `Archived the change, and updated ${count}.` : `Folded into ${count}.`
    toasts.show({ message, action: { label: 'Undo', run: () => undo(archive ?? spec) } })
    await follow(spec, archive)
  }

  async function fold(spec: string) {
    const choice = await ask(spec, false)
    if (choice === 'fold' || choice === 'force')
      await announce(await api.living.fold({ spec, force: choice === 'force' }))
  }

  async function undo(spec: string) {
    const undone = await api.living.unfold({ spec })
    useToasts().show({ message: 'The fold is undone.' })
    await follow(spec, undone.spec === spec ? null : undone.spec)
  }

  return { report, asking, ask, announce, fold, undo }
})
