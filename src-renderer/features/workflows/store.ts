import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { touches } from '@core/paths'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useQuestions } from '@renderer/app/questions'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'
import { useOpenSpec } from '../viewer/store'

/** Whether a change of these paths may have changed a workflow or a custom command. */
export const concernsWorkflows = (changed: string[] | null): boolean =>
  ['.specdesk/workflows', '.specdesk/settings.json', '.vscode/settings.json'].some((path) =>
    touches(changed, path),
  )

/** The open spec's workflow, and the extra commands that go with it. */
export const useSpecWorkflow = defineStore('spec-workflow', () => {
  const open = useOpenSpec()
  const runs = useRuns()
  const choosing = ref(false)
  const { value: loaded, reload } = useLiveQuery(
    () => open.spec?.path,
    async (spec) => ({ spec, ...(await api.workflows.ofSpec({ spec })) }),
  )
  const workflow = computed(() => (loaded.value?.spec === open.spec?.path ? loaded.value : undefined))
  const commands = computed(() => (runs.isBusy(open.spec?.path) ? [] : (workflow.value?.commands ?? [])))

  async function send(spec: string, label: string, withRequest = false) {
    runs.show(await api.workflows.send({ spec, label, withRequest }))
  }

  async function run({ label, text, asksFirst }: (typeof commands.value)[number]) {
    const spec = open.spec?.path
    choosing.value = false
    if (!spec || !(await ensureTrust())) return
    if (
      !asksFirst ||
      (await useQuestions().confirm({ title: `Send ${label}?`, message: text, action: 'Send' }))
    )
      await send(spec, label)
  }

  onEvent('files.changed', (changed) => {
    if (concernsWorkflows(changed)) void Promise.all([reload(), open.reload()])
  })

  return { workflow, commands, choosing, send, run }
})
