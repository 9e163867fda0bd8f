import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { usePipelines } from '../pipelines/store'
import { useRuns } from '../runs/store'
import { useOpenSpec } from '../viewer/store'

/** Approve and Run, and the frozen tests of the open spec. */
export const useApproval = defineStore('approval', () => {
  const open = useOpenSpec()
  const pipelines = usePipelines()
  const runs = useRuns()
  const toasts = useToasts()
  /** The spec that the sheet is asking about. */
  const asking = ref<string>()

  const { value, refresh } = useLiveQuery(
    () => (open.spec?.tasks.total ? open.spec.path : undefined),
    (spec) => api.approval.frozen({ spec }),
  )
  const frozen = computed(() => (value.value?.spec === open.spec?.path ? value.value : undefined))
  // The tests are outside the spec's folder, and in no file that is sure to be watched.
  const refreshIfAny = () => void (frozen.value?.stories.length && refresh())
  onEvent('tests.changed', refresh)
  onEvent('files.changed', refreshIfAny)
  onEvent('run.changed', refreshIfAny)
  addEventListener('focus', refreshIfAny)

  const isIdle = ({ path }: Spec) => !pipelines.isBusy(path) && !runs.isBusy(path)
  const isOffered = (spec: Spec) =>
    !isClosed(spec.status) && spec.tasks.done < spec.tasks.total && isIdle(spec)

  async function ask({ path }: Spec) {
    if (await ensureTrust()) asking.value = path
  }

  async function restore({ path }: Spec) {
    const { message, copies } = await api.approval.restore({ spec: path })
    const action = copies
      ? { label: 'Copy Its Path', run: () => api.desktop.copyText({ text: copies }) }
      : undefined
    toasts.show({ message, action })
  }

  async function lift({ path }: Spec, story: string) {
    const question = {
      title: `Lift the freeze of ${story}?`,
      message:
        'Runs are no longer held to its tests, and you can change them again. Those that a run put in the checkout are taken out, unless they were edited or committed.',
      action: 'Lift the Freeze',
    }
    if ((await ensureTrust()) && (await useQuestions().confirm(question)))
      toasts.show(await api.approval.lift({ spec: path, story }))
  }

  return {
    asking,
    breaches: computed(() => frozen.value?.breaches ?? []),
    liftable: computed(() => frozen.value?.stories.filter(({ canLift }) => canLift) ?? []),
    isGreen: (path: string) =>
      frozen.value?.stories.some(({ tests }) =>
        tests.some((one) => one.path === path && one.now === 'passed'),
      ),
    isIdle,
    isOffered,
    ask,
    restore,
    lift,
  }
})
