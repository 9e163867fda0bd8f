import { defineStore } from 'pinia'
import { reactive } from 'vue'
import type { SpecSummary } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'

export const useProof = defineStore('proof', () => {
  const runs = useRuns()
  /** The specs whose checks are running. */
  const verifying = reactive(new Set<string>())
  /** Comments in the making, by spec and file, so that they outlast a visit elsewhere. */
  const drafts = reactive(
    new Map<string, { line: number; removed: boolean; quote: string; comment: string }>(),
  )

  const isBusy = ({ path }: SpecSummary) => runs.isBusy(path)

  async function verify({ path }: SpecSummary) {
    if (verifying.has(path) || !(await ensureTrust())) return
    verifying.add(path)
    const { checks, reproduction, acceptance } = await api.proof
      .verify({ spec: path })
      .finally(() => verifying.delete(path))
    if (acceptance)
      useToasts().show({ message: `Acceptance tests: ${acceptance.summary}`, isError: !acceptance.passed })
    else if (checks.length === 0 && !reproduction)
      useToasts().show({ message: 'No checks are set, so nothing was verified.' })
  }

  async function converge({ path }: SpecSummary) {
    if (await ensureTrust()) runs.show(await api.proof.converge({ spec: path }))
  }

  async function rework({ path }: SpecSummary) {
    const question = {
      title: 'Send this review to the agent?',
      message:
        "It gets the pending comments and the flags. For this run it may edit any file in the project and run the project's own tests.",
      action: 'Send',
    }
    if ((await ensureTrust()) && (await useQuestions().confirm(question)))
      runs.show(await api.proof.rework({ spec: path }))
  }

  return { verifying, drafts, isBusy, verify, converge, rework }
})
