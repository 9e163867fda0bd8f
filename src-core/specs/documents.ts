import { isMarkdown, isWithin, nameOf, parentOf } from '../paths'
import { isStage } from '../record/status'
import { Refusal } from '../refusal'
import { REVIEW_FILE } from '../review/file-names'
import type { Step, Workflow } from '../workflows/workflow'
import type { SpecDocument, SpecFolder, SpecStep } from './spec'

export interface StepDocuments extends Pick<SpecStep, 'file' | 'subDocuments'> {
  step: Step
}

/** What is worth showing beside the Markdown: contracts, schemas and their like. */
const CONTRACT = /\.(?:ya?ml|jsonc?|graphql|gql|proto|sql|toml|xml|xsd|http|feature|ts)$/i

/** A step's own document among these files. Names match in any letter case. */
export function mainFileOf({ file: name, alsoEndsWith }: Step, files: string[]): string | null {
  const isAlternative = (file: string) =>
    alsoEndsWith !== undefined && !file.includes('/') && file.toLowerCase().endsWith(alsoEndsWith)
  return (
    files.find((file) => file === name) ??
    files.find((file) => file.toLowerCase() === name?.toLowerCase()) ??
    files.find(isAlternative) ??
    null
  )
}

/** Sorts a folder's files under the workflow's steps. */
export function arrangeDocuments({ steps }: Workflow, files: string[]): StepDocuments[] {
  const documents = files
    .filter((file) => isMarkdown(file) || (CONTRACT.test(file) && !file.startsWith('.')))
    .sort()
  const mainFiles = steps.map((step) => mainFileOf(step, documents))
  const others = documents.filter((file) => !mainFiles.includes(file))
  const claimedBy = (step: Step) =>
    (step.subDocuments ?? []).flatMap((claim) => others.filter((file) => isWithin(claim, file.toLowerCase())))
  const claimed = new Set(steps.flatMap(claimedBy))
  const unclaimed = others.filter((file) => !claimed.has(file))
  const keeper = steps.find((step) => step.ownsOtherDocuments) ?? steps.findLast((step) => step.file)

  return steps.map((step, index) => ({
    step,
    file: mainFiles[index] ?? null,
    subDocuments: [...claimedBy(step), ...(step === keeper ? unclaimed : [])].map(labelled),
  }))
}

/** A custom step may write a folder of documents, or several, in place of one of its own. */
export const hasParts = ({ step, subDocuments }: StepDocuments): boolean =>
  !isStage(step.name) &&
  subDocuments.some(
    ({ file }) =>
      isMarkdown(file) &&
      (step.ownsOtherDocuments || step.subDocuments?.some((claim) => isWithin(claim, file.toLowerCase()))),
  )

export const documentsIn = ({ format, files }: SpecFolder): StepDocuments[] =>
  arrangeDocuments(
    format.workflow,
    files.map(({ file }) => file).filter((file) => file !== REVIEW_FILE && !format.metadata?.includes(file)),
  )

function labelled(file: string): SpecDocument {
  if (!isMarkdown(file)) return { file, label: nameOf(file), readOnly: true }
  // Every delta is a `spec.md` and many a folder has a README, so the folder tells them apart.
  const folder = /^(?:spec|readme|index)\.md$/i.test(nameOf(file)) && parentOf(file).replace(/^specs\//, '')
  return { file, label: folder || nameOf(file).replace(/\.md$/i, '') }
}

/** Everything on a spec's rail, in its order. */
export const railFilesOf = (steps: Pick<SpecStep, 'file' | 'subDocuments'>[]): string[] =>
  steps.flatMap(({ file, subDocuments }) => [...(file ? [file] : []), ...subDocuments.map((sub) => sub.file)])

/** Every Markdown document of a spec, in the order of its rail. */
export const filesOf = (steps: Pick<SpecStep, 'file' | 'subDocuments'>[]): string[] =>
  railFilesOf(steps).filter(isMarkdown)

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
