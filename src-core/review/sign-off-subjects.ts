import type { Question, Requirement } from '../documents/document'
import { linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { isMarkdown, isWithin } from '../paths'
import { arrangeDocuments, isWritten } from '../specs/documents'
import type { SpecFolder } from '../specs/spec'
import { stageOfStep } from '../workflows/workflow'

/** A requirement as it is signed. Its `id` is unique in its spec. */
export interface Signable extends Requirement {
  file: string
  /** All of its source lines, without trailing space or carriage returns. */
  wording: string
}

export interface OpenQuestion extends Question {
  file: string
  /** The id of the requirement that holds it. */
  requirement: string | null
  /** The heading that it is under. */
  section: string | null
}

/** The documents whose requirements are signed. Any other document only restates them. */
export function requirementFilesOf({ format, files }: SpecFolder): string[] {
  const names = files.map(({ file }) => file)
  const main = arrangeDocuments(format.workflow, names).find(
    ({ step }) => stageOfStep(step) === 'specify',
  )?.file
  const { requirementsIn } = format
  const deltas = names.filter((file) => requirementsIn && isWithin(requirementsIn, file) && isMarkdown(file))
  return [...(main ? [main] : []), ...deltas.sort()]
}

/** An id that is used again gets `#2`, `#3`…, so that one decision never covers two requirements. */
export function signablesOf(folder: SpecFolder): Signable[] {
  const uses = new Map<string, number>()
  return requirementFilesOf(folder).flatMap((file) => {
    const text = folder.read(file)
    if (!isWritten(text)) return []
    const lines = linesOf(text).map((line) => line.trimEnd())
    return readFacts(text).requirements.map((requirement) => {
      const { id, line, endLine } = requirement
      const use = (uses.get(id) ?? 0) + 1
      uses.set(id, use)
      const wording = lines.slice(line - 1, endLine).join('\n')
      return { ...requirement, id: use === 1 ? id : `${id}#${use}`, file, wording: wording.trimEnd() }
    })
  })
}

/** The questions of the requirements' documents, then of the other top-level ones, numbered afresh. */
export function openQuestionsOf(folder: SpecFolder, signables: Signable[]): OpenQuestion[] {
  const topLevel = folder.files.map(({ file }) => file).filter((file) => /^[^/]+\.md$/i.test(file))
  const files = new Set([...requirementFilesOf(folder), ...topLevel.sort()])
  return [...files]
    .flatMap((file) => {
      const text = readableText(folder, file)
      if (!/NEEDS[ \xa0]CLARIFICATION/i.test(text) || !isWritten(text)) return []
      const { questions, headings } = readFacts(text)
      return questions.map((question) => {
        const { line } = question
        const holder = signables.findLast(
          (one) => one.file === file && one.line <= line && line <= one.endLine,
        )
        const section = headings.findLast((heading) => heading.line <= line)?.text ?? null
        return { ...question, file, requirement: holder?.id ?? null, section }
      })
    })
    .map((question, index) => ({ ...question, id: `Q${index + 1}` }))
}

/** A side document that cannot be read says so when it is opened, and must not hold up the sign-off. */
function readableText(folder: SpecFolder, file: string): string {
  try {
    return folder.read(file)
  } catch {
    return ''
  }
}
