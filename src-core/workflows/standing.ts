import type { Task } from '../documents/document'
import { allTasksDone } from '../documents/progress'
import { lastBoundary, timeOf } from '../record/history'
import type { RunRecord } from '../record/record'
import {
  furthestOf,
  isClosed,
  isStepDone,
  rankOf,
  runningStageOf,
  STAGES,
  STEP_STATUSES,
  type Status,
} from '../record/status'
import { stepsBehind } from './position'
import { isUsual, stageOfStep, stepFor, type Step, type Workflow } from './workflow'

export type Group = 'active' | 'completed' | 'archived'

export interface Standing {
  status: Status
  /** The record is missing or behind, so the status is what the files show. */
  fromFiles: boolean
  group: Group
  /** The step to run now: the one under way, or else the first that is not done. */
  next: string | null
  /** When the step that the status calls running began, if the record says. */
  runningSince: number | null
}

/** What the files show, whatever the record says. */
export interface Evidence {
  /** The steps whose document is really written. */
  written: string[]
  tasks: Task[]
}

export function standingOf({ steps }: Workflow, record: RunRecord | null, evidence: Evidence): Standing {
  const { status, fromFiles, next } = isUsual(steps)
    ? usualPosition(record, evidence)
    : customPosition(steps, record, evidence)
  const running = runningStageOf(status)
  const runningSince = (running && record && timeOf(lastBoundary(record.history, running))) || null
  return { status, fromFiles, group: next ? 'active' : groupOf(status, fromFiles), next, runningSince }
}

type Position = Pick<Standing, 'status' | 'fromFiles' | 'next'>

function usualPosition(record: RunRecord | null, evidence: Evidence): Position {
  const found = statusOf(record, evidence)
  return { ...found, next: STAGES.find((stage) => !isStepDone(stage, found.status)) ?? null }
}

/** No status names a custom step, so the status follows from the steps that are behind. */
function customPosition(steps: Step[], record: RunRecord | null, evidence: Evidence): Position {
  if (record && isClosed(record.status)) return { status: record.status, fromFiles: false, next: null }
  const implementing = allTasksDone(evidence.tasks) ? stepFor(steps, 'implement') : undefined
  const delivered = [...evidence.written, ...(implementing ? [implementing.name] : [])]
  const { count, fromFiles } = stepsBehind(steps, record, delivered)
  const next = steps[count]?.name ?? null
  const passed = steps.slice(0, count).flatMap((step) => stageOfStep(step) ?? [])
  const status = furthestOf([
    record ? recordedStatus(record, evidence) : 'draft',
    ...passed.map((stage) => STEP_STATUSES[stage].settled),
    next ? 'draft' : 'implemented',
  ])
  return { status, fromFiles, next }
}

function statusOf(record: RunRecord | null, evidence: Evidence): Pick<Standing, 'status' | 'fromFiles'> {
  if (record && (isClosed(record.status) || record.history.at(-1)?.by === 'user')) {
    return { status: record.status, fromFiles: false }
  }
  const recorded = record ? recordedStatus(record, evidence) : 'draft'
  // A person who sent the spec back has said that its later documents no longer count.
  const sentBack = record?.history.findLast(({ status }) => status)?.by === 'user'
  const shown = sentBack ? 'draft' : statusFromFiles(evidence)
  // A running step's own document is no proof that the step has ended; a later step's is.
  const running = runningStageOf(recorded)
  const fromFiles = rankOf(shown) > rankOf(running ? STEP_STATUSES[running].settled : recorded)
  return { status: fromFiles ? shown : recorded, fromFiles }
}

/** The record's status, settled where it says "running" of a step that is over. */
function recordedStatus({ status, history }: RunRecord, { tasks }: Evidence): Status {
  const running = runningStageOf(status)
  if (!running) return status
  const ended =
    running === 'implement' && tasks.length > 0
      ? allTasksDone(tasks)
      : lastBoundary(history, running)?.kind === 'complete'
  return ended ? STEP_STATUSES[running].settled : status
}

function statusFromFiles({ written, tasks }: Evidence): Status {
  if (allTasksDone(tasks)) return 'implemented'
  const furthest = STAGES.findLast((stage) => written.includes(stage))
  return furthest ? STEP_STATUSES[furthest].settled : 'draft'
}

function groupOf(status: Status, fromFiles: boolean): Group {
  if (status === 'archived') return 'archived'
  // Work that a record saw through waits under Active for someone to confirm it.
  return status === 'completed' || (status === 'implemented' && fromFiles) ? 'completed' : 'active'
}
