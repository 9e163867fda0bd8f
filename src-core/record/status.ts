import { Refusal } from '../refusal'

/** In the order that a spec passes through them. */
export const STATUSES = [
  'draft',
  'specifying',
  'specified',
  'planning',
  'planned',
  'tasking',
  'ready-to-implement',
  'implementing',
  'implemented',
  'completed',
  'archived',
] as const

export type Status = (typeof STATUSES)[number]

/** The status while each step runs, and once it has finished. */
export const STEP_STATUSES = {
  specify: { running: 'specifying', settled: 'specified' },
  plan: { running: 'planning', settled: 'planned' },
  tasks: { running: 'tasking', settled: 'ready-to-implement' },
  implement: { running: 'implementing', settled: 'implemented' },
} as const satisfies Record<string, { running: Status; settled: Status }>

/** A step that owns statuses. */
export type Stage = keyof typeof STEP_STATUSES

export const STAGES = Object.keys(STEP_STATUSES) as Stage[]

export const STATUS_LABELS: Record<Status, string> = {
  draft: 'Draft',
  specifying: 'Specifying',
  specified: 'Specified',
  planning: 'Planning',
  planned: 'Planned',
  tasking: 'Creating tasks',
  'ready-to-implement': 'Ready to implement',
  implementing: 'Implementing',
  implemented: 'Implemented',
  completed: 'Completed',
  archived: 'Archived',
}

export const rankOf = (status: Status): number => STATUSES.indexOf(status)

export const isClosed = (status: Status): boolean => status === 'completed' || status === 'archived'

export function requireOpen(status: Status): void {
  if (isClosed(status)) throw new Refusal('not-allowed', `This spec is ${status}. Reactivate it first.`)
}

export const runningStageOf = (status: Status): Stage | undefined =>
  STAGES.find((stage) => STEP_STATUSES[stage].running === status)

export const isStage = (step: string): step is Stage => Object.hasOwn(STEP_STATUSES, step)

/** The step that a status belongs to. A draft and a closed spec have none. */
export const stageOf = (status: Status): Stage | undefined =>
  STAGES.find((stage) => Object.values<Status>(STEP_STATUSES[stage]).includes(status))

export const furthestOf = (statuses: Status[]): Status =>
  STATUSES.findLast((status) => statuses.includes(status)) ?? 'draft'

export const isStepDone = (step: Stage, status: Status): boolean =>
  rankOf(status) >= rankOf(STEP_STATUSES[step].settled)
