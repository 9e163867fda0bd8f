import type { Task } from '../documents/document'
import { nameOf } from '../paths'
import type { RunRecord } from '../record/record'
import { dateOf } from './naming'
import type { SpecFolder, SpecSummary } from './spec'

/** The task that the record last started, if it is still open, and otherwise the first open one. */
export function currentTaskOf(
  record: RunRecord | null,
  tasks: Task[],
  modifiedAt: number,
): SpecSummary['currentTask'] {
  const last = record?.history.findLast(({ task }) => task !== undefined)
  const open = tasks.filter(({ done }) => !done)
  const id = (open.find((task) => last?.kind === 'start' && task.id === last.task) ?? open[0])?.id
  return id ? { id, at: Date.parse(last?.at ?? '') || modifiedAt } : null
}

/** A checkout gives every folder the same time, so what the spec itself says comes first. */
export function createdAtOf({ path, createdAt }: SpecFolder, record: RunRecord | null): number | undefined {
  const times = [Date.parse(record?.history[0]?.at ?? ''), Date.parse(dateOf(nameOf(path)) ?? ''), createdAt]
  return times.find(Boolean)
}
