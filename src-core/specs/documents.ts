import { isMarkdown, isWithin, nameOf } from '../paths'
import { Refusal } from '../refusal'
import type { Step, Workflow } from '../workflows/workflow'
import type { SpecDocument, SpecStep } from './spec'

export interface StepDocuments extends Pick<SpecStep, 'file' | 'subDocuments'> {
  step: Step
}

/** Sorts a folder's files under the workflow's steps. Names match in any letter case. */
export function arrangeDocuments({ steps }: Workflow, files: string[]): StepDocuments[] {
  const documents = files.filter(isMarkdown).sort()
  const mainFiles = steps.map((step) => documents.find((file) => file.toLowerCase() === step.file) ?? null)
  const others = documents.filter((file) => !mainFiles.includes(file))
  const claimedBy = (step: Step) =>
    (step.subDocuments ?? []).flatMap((claim) => others.filter((file) => isWithin(claim, file.toLowerCase())))
  const claimed = new Set(steps.flatMap(claimedBy))
  const unclaimed = others.filter((file) => !claimed.has(file))

  return steps.map((step, index) => ({
    step,
    file: mainFiles[index] ?? null,
    subDocuments: [...claimedBy(step), ...(step.ownsOtherDocuments ? unclaimed : [])].map(labelled),
  }))
}

const labelled = (file: string): SpecDocument => ({ file, label: nameOf(file).replace(/\.md$/i, '') })

/** Every document of a spec, in the order of its rail. */
export const filesOf = (steps: Pick<SpecStep, 'file' | 'subDocuments'>[]): string[] =>
  steps.flatMap(({ file, subDocuments }) => [...(file ? [file] : []), ...subDocuments.map((sub) => sub.file)])

const TEMPLATE_TITLE = /^# .*\[FEATURE(?: NAME)?\]/m

/** Spec Kit's scripts copy a template into place before the agent writes, so presence proves nothing. */
export const isWritten = (text: string): boolean =>
  text.trim() !== '' && !TEMPLATE_TITLE.test(text.replace('\uFEFF', ''))

/** The document that a person means, whatever letter case or slashes they typed. */
export function documentNamed(steps: SpecStep[], name: string): string {
  const files = filesOf(steps)
  const typed = name.replaceAll('\\', '/').replace(/^\.\//, '')
  const file =
    files.find((one) => one === typed) ?? files.find((one) => one.toLowerCase() === typed.toLowerCase())
  if (file) return file
  throw new Refusal(
    'not-found',
    `This spec has no document "${name}". It has: ${files.join(', ') || 'none yet'}.`,
  )
}
