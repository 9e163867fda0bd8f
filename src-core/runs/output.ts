import type { Spec, SpecFile } from '../specs/spec'
import { plural } from '../words'

/** A spec and its files at one moment. */
export interface SpecSnapshot {
  spec: Spec
  files: SpecFile[]
}

/** What a step has still to deliver, in words that follow "but", or null when it is all there. */
export function missingOutput(step: string, before: SpecSnapshot, now: SpecSnapshot): string | null {
  const { expectedFile, written } = now.spec.steps.find(({ name }) => name === step) ?? {}
  if (!expectedFile) return step === 'implement' ? missingTasks(now.spec) : null
  if (!written) return `${expectedFile} is not written`
  const modifiedAt = ({ files }: SpecSnapshot) => files.find(({ file }) => file === expectedFile)?.modifiedAt
  return modifiedAt(before) === modifiedAt(now) ? `${expectedFile} did not change` : null
}

function missingTasks({ tasks, status }: Spec): string | null {
  if (tasks.total === 0) return 'no tasks were recognised'
  const open = tasks.total - tasks.done
  return open === 0 || status === 'implemented' ? null : `left ${plural(open, 'task')} open`
}
