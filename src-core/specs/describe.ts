import { readFacts } from '../documents/parser'
import { progressOf } from '../documents/progress'
import { joinPath, nameOf } from '../paths'
import { readRecord } from '../record/record'
import type { Stage } from '../record/status'
import { parseRecord, RECORD_FILE, type StoredRecord } from '../record/stored'
import { messageOf } from '../refusal'
import { readComments } from '../review/comments'
import { isStepDone, standingOf } from '../workflows/standing'
import { arrangeDocuments, isWritten } from './documents'
import { numberOf, titleOf } from './naming'
import type { Spec, SpecFolder, SpecSummary } from './spec'

/** Everything that a spec's files say. A file that cannot be read is named in `problems` and counts as empty. */
export function describeSpec(folder: SpecFolder): Spec {
  const problems = folder.problem ? [folder.problem] : []
  function tolerating<T>(read: () => T): T | null {
    try {
      return read()
    } catch (error) {
      problems.push(messageOf(error))
      return null
    }
  }

  const { workflow } = folder.format
  const names = folder.files.map(({ file }) => file)
  const documents = arrangeDocuments(workflow, names).map(({ step, file, subDocuments }) => {
    const text = (file && tolerating(() => folder.read(file))) ?? ''
    return { step, file, subDocuments, text, written: isWritten(text) }
  })
  const factsOf = (stage: Stage) =>
    readFacts(documents.find(({ step, written }) => step.name === stage && written)?.text ?? '')
  const { headings, requirements, questions } = factsOf('specify')
  const { tasks } = factsOf('tasks')

  const stored = tolerating(() => storedRecordOf(folder))
  const record = stored && readRecord(stored)
  const written = documents.filter((document) => document.written).map(({ step }) => step.name)
  const standing = standingOf(workflow, record, { written, tasks })

  return {
    path: folder.path,
    project: folder.project,
    format: folder.format.id,
    number: numberOf(nameOf(folder.path)),
    title: titleOf(nameOf(folder.path), record?.specName ?? null, headings),
    ...standing,
    tasks: progressOf(tasks),
    openQuestions: questions.length,
    pendingComments: readComments(stored ?? {}).filter(({ status }) => status === 'pending').length,
    modifiedAt: folder.files.reduce((newest, { modifiedAt }) => Math.max(newest, modifiedAt), 0),
    problems,
    branch: record?.branch ?? null,
    steps: documents.map(({ step, file, subDocuments, written }) => ({
      name: step.name,
      label: step.label,
      done: isStepDone(step.name, standing.status),
      file,
      expectedFile: file ?? step.file ?? null,
      written,
      subDocuments,
    })),
    requirements,
    questions,
    record,
  }
}

export function summaryOf({ branch, steps, requirements, questions, record, ...summary }: Spec): SpecSummary {
  return summary
}

/** The folder's record, or null when it has none. One that does not parse is refused. */
export function storedRecordOf({ path, files, read }: SpecFolder): StoredRecord | null {
  if (!files.some(({ file }) => file === RECORD_FILE)) return null
  return parseRecord(read(RECORD_FILE), joinPath(path, RECORD_FILE))
}
