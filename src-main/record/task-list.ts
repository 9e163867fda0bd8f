import type { Task } from '@core/documents/document'
import { withBoxes } from '@core/documents/edits'
import { readFacts } from '@core/documents/parser'
import { groupBy } from '@core/groups'
import { joinPath } from '@core/paths'
import { CLAIMS_FILE } from '@core/pipelines/claims'
import { EVENTS_FILE, readEvents, type TaskFinish } from '@core/record/tasks'
import { arrangeDocuments } from '@core/specs/documents'
import type { SpecFolder } from '@core/specs/spec'
import { stageOfStep } from '@core/workflows/workflow'
import { changeSharedFile } from '../workspace/shared-file'
import type { Workspace } from '../workspace/workspace'

export function taskFileOf({ format, files }: SpecFolder): string | null {
  const names = files.map(({ file }) => file)
  return (
    arrangeDocuments(format.workflow, names).find(({ step }) => stageOfStep(step) === 'tasks')?.file ?? null
  )
}

/** The spec's tasks as its file has them now. */
export function tasksOf(folder: SpecFolder): Task[] {
  const file = taskFileOf(folder)
  return file ? readFacts(folder.read(file)).tasks : []
}

export const eventsPathOf = (folder: SpecFolder): string => joinPath(folder.path, EVENTS_FILE)

export const claimsPathOf = (folder: SpecFolder): string => joinPath(folder.path, CLAIMS_FILE)

/** When anything of the spec was last written, a worker's event included. */
export const lastWriteOf = ({ files }: Workspace, folder: SpecFolder): number =>
  folder.files.reduce(
    (newest, { modifiedAt }) => Math.max(newest, modifiedAt),
    files.stat(eventsPathOf(folder))?.mtimeMs ?? 0,
  )

export const workerEventsOf = ({ files }: Workspace, folder: SpecFolder): TaskFinish[] =>
  readEvents(files.readTextIfPresent(eventsPathOf(folder)) ?? '')

/** Ticks the open boxes with these ids. An id that two tasks share ticks neither. */
export async function tickBoxes({ files }: Workspace, folder: SpecFolder, ids: string[]): Promise<void> {
  const file = taskFileOf(folder)
  if (!file || ids.length === 0) return
  await changeSharedFile(files, joinPath(folder.path, file), (text) => {
    if (text === null) return null
    const byId = groupBy(readFacts(text).tasks, ({ id }) => id)
    const named = ids.map((id) => byId.get(id) ?? []).filter(({ length }) => length === 1)
    return withBoxes(text, named.flat(), true)
  })
}
