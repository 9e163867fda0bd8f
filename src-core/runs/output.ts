import { isStage } from '../record/status'
import type { Spec, SpecFile } from '../specs/spec'
import { plural } from '../words'
import { isImplementing, stepFor } from '../workflows/workflow'

/** A spec and its files at one moment. */
export interface SpecSnapshot {
  spec: Spec
  files: SpecFile[]
}

/** What a step has still to deliver, in words that follow "but", or null when it is all there. */
export function missingOutput(step: string, before: SpecSnapshot, now: SpecSnapshot): string | null {
  const { steps } = now.spec
  const { expectedFile, written, subDocuments = [] } = steps.find(({ name }) => name === step) ?? {}
  const worksThroughTasks = isImplementing(steps, step) && stepFor(steps, 'tasks')
  if (!expectedFile) return worksThroughTasks ? missingTasks(now.spec) : null
  const modifiedAt = ({ files }: SpecSnapshot, name: string) =>
    files.find(({ file }) => file === name)?.modifiedAt
  const hasChanged = (file: string) => modifiedAt(before, file) !== modifiedAt(now, file)
  if (!isStage(step) && !written && subDocuments.some(({ file }) => hasChanged(file))) return null
  if (!written) return `${expectedFile} is not written`
  return hasChanged(expectedFile) ? null : `${expectedFile} did not change`
}

function missingTasks({ tasks, status }: Spec): string | null {
  if (tasks.total === 0) return 'no tasks were recognised'
  const open = tasks.total - tasks.done
  return open === 0 || status === 'implemented' ? null : `left ${plural(open, 'task')} open`
}
