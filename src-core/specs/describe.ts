import type { DocumentFacts } from '../documents/document'
import { readFacts, readOutline } from '../documents/parser'
import { progressOf } from '../documents/progress'
import { isWithin, joinPath, nameOf } from '../paths'
import { readRecord, type RunRecord } from '../record/record'
import type { Stage } from '../record/status'
import { parseRecord, RECORD_FILE, type StoredRecord } from '../record/stored'
import { messageOf } from '../refusal'
import { readComments } from '../review/comments'
import { REVIEW_FILE } from '../review/file-names'
import { standingOf, type Standing } from '../workflows/standing'
import { createdAtOf, currentTaskOf } from './activity'
import { documentsIn, filesOf, hasParts, isWritten } from './documents'
import { numberOf, titleOf } from './naming'
import type { Spec, SpecFolder, SpecSummary } from './spec'
import { stageOfStep } from '../workflows/workflow'

/** Everything that a spec's files say. A file that cannot be read is named in `problems` and counts as empty. */
export const describeSpec = (folder: SpecFolder): Spec => describe(folder, readFacts)

/** A spec's row in a list. */
export function summarize(folder: SpecFolder): SpecSummary {
  const { branch, requirements, questions, record, ...summary } = describe(folder, readOutline)
  return summary
}

function describe(folder: SpecFolder, factsIn: (text: string) => DocumentFacts): Spec {
  const problems = folder.problem ? [folder.problem] : []
  function tolerating<T>(read: () => T): T | null {
    try {
      return read()
    } catch (error) {
      problems.push(messageOf(error))
      return null
    }
  }

  const { workflow, requirementsIn } = folder.format
  const documents = documentsIn(folder).map(({ step, file, subDocuments }) => {
    const text = (file && tolerating(() => folder.read(file))) ?? ''
    return { step, file, subDocuments, text, written: isWritten(text) }
  })
  const documentOf = (stage: Stage) => documents.find(({ step }) => stageOfStep(step) === stage)
  const factsOf = (document?: { text: string; written: boolean }) =>
    factsIn(document?.written ? document.text : '')
  const first = documentOf('specify')
  const { headings, requirements, questions } = factsOf(first)
  const { tasks } = factsOf(documentOf('tasks'))
  const titled = documents.find(({ written }) => written)
  const deltas = filesOf(documents).filter((file) => requirementsIn && isWithin(requirementsIn, file))
  const requirementsOf = (file: string) => factsIn(tolerating(() => folder.read(file)) ?? '').requirements

  const stored = tolerating(() => storedRecordOf(folder))
  const record = stored && readRecord(stored)
  const written = documents
    .filter((document) => document.written || hasParts(document))
    .map(({ step }) => step.name)
  const standing = filedAway(folder, record, standingOf(workflow, record, { written, tasks }))
  const nextAt = workflow.steps.findIndex(({ name }) => name === standing.next)
  const modifiedAt = folder.files.reduce((newest, file) => Math.max(newest, file.modifiedAt), 0)

  return {
    path: folder.path,
    project: folder.project,
    format: folder.format.id,
    number: numberOf(nameOf(folder.path)),
    title: titleOf(
      nameOf(folder.path),
      record?.specName ?? null,
      titled && titled !== first ? factsOf(titled).headings : headings,
      folder.format,
    ),
    ...standing,
    tasks: progressOf(tasks),
    openQuestions: questions.length,
    pendingComments: readComments(stored ?? {}).filter(({ status }) => status === 'pending').length,
    hasSignOff: folder.files.some(({ file }) => file === REVIEW_FILE),
    currentTask: standing.status === 'implementing' ? currentTaskOf(record, tasks, modifiedAt) : null,
    createdAt: createdAtOf(folder, record) ?? modifiedAt,
    modifiedAt,
    problems,
    branch: record?.branch ?? null,
    steps: documents.map(({ step, file, subDocuments, written }, index) => ({
      name: step.name,
      label: step.label,
      ...(step.standsFor && { standsFor: step.standsFor }),
      done: nextAt < 0 || index < nextAt,
      file,
      expectedFile: file ?? step.file ?? null,
      written,
      subDocuments,
    })),
    requirements: [
      ...requirements.map((one) => ({ ...one, file: first?.file ?? '' })),
      ...deltas.flatMap((file) => requirementsOf(file).map((one) => ({ ...one, file }))),
    ],
    questions,
    record,
  }
}

/** What lies in an archive folder is archived, unless a person has since set it going again. */
function filedAway({ archived }: SpecFolder, record: RunRecord | null, standing: Standing): Standing {
  const reopened = record?.history.some(({ by }) => by === 'user') && standing.group === 'active'
  if (!archived || reopened || standing.status === 'archived') return standing
  return { ...standing, status: 'archived', fromFiles: true, group: 'archived', next: null }
}

/** The folder's record, or null when it has none. One that does not parse is refused. */
export function storedRecordOf({ path, files, read }: SpecFolder): StoredRecord | null {
  if (!files.some(({ file }) => file === RECORD_FILE)) return null
  return parseRecord(read(RECORD_FILE), joinPath(path, RECORD_FILE))
}
