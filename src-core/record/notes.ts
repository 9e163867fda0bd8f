import { isObject, listOf, objectOf, textOf, type StoredRecord } from './stored'

export interface Decision {
  decision: string
  why: string | null
  rejected: string | null
}

export interface Check {
  what: string
  command: string | null
  result: string | null
  warnings: string[]
  /** Who really ran the command. With null, an agent only said so. */
  ranBy: 'specdesk' | 'script' | null
  exitCode: number | null
}

export interface Concern {
  note: string
  /** The task or step that raised it. */
  origin: string | null
}

export interface Coverage {
  id: string
  title: string | null
  tasks: string[]
  /** Each is a path or `path::case`. */
  tests: string[]
}

export interface TaskSummary {
  id: string
  did: string | null
  files: string[]
  concerns: string[]
}

export interface StepSummary {
  step: string
  summary: string | null
  keyFinding: string | null
  risks: string[]
}

/** What a run noted about its work, beside its history. */
export interface RunNotes {
  intent: string | null
  approach: string | null
  areas: string[]
  /** What must stay true. */
  constraints: string[]
  /** Stored as `expectations`, despite the name. */
  outOfScope: string[]
  /** The lines of `context` that have no known prefix. */
  context: string[]
  size: string | null
  decisions: Decision[]
  /** What an unattended agent took for the answer, where it would have asked. */
  assumptions: { assumption: string; question: string | null }[]
  checks: Check[]
  concerns: Concern[]
  coverage: Coverage[]
  taskSummaries: TaskSummary[]
  stepSummaries: StepSummary[]
  filesTouched: string[]
  livingSpecs: { loaded: string[]; synced: string[]; skipped: { name: string; reason: string | null }[] }
  pullRequest: { url: string | null; number: number | null } | null
}

/** The key that tells one item of each list from another. A bare string stands for that key's value. */
export const IDENTITIES = {
  decisions: 'decision',
  verified: 'what',
  concerns: 'note',
  assumptions: 'assumption',
} as const

const NOTHING = /^(?:none|n\/a)?$/i
const CONTEXT_PREFIX = /^(area|constraint|living spec):\s*/i

/** Agents write a list of one as a string, and an empty one as "none". */
export const stringsOf = (value: unknown): string[] =>
  [value].flat().filter((item): item is string => typeof item === 'string' && !NOTHING.test(item.trim()))

const numberOf = (value: unknown) => (typeof value === 'number' ? value : null)

function itemsOf(value: unknown, identity: string): [string, Record<string, unknown>][] {
  return listOf(value).flatMap((item) => {
    const name = textOf(isObject(item) ? item[identity] : item)
    return name ? [[name, objectOf(item)]] : []
  })
}

const entriesOf = (value: unknown) =>
  Object.entries(objectOf(value)).map(([key, item]) => [key, objectOf(item), item] as const)

export function readNotes(stored: StoredRecord): RunNotes {
  const context = (prefix?: string) =>
    stringsOf(stored.context)
      .filter((line) => CONTEXT_PREFIX.exec(line)?.[1]?.toLowerCase() === prefix)
      .map((line) => line.replace(CONTEXT_PREFIX, ''))
  const taskSummaries = entriesOf(stored.task_summaries).map(([id, { did, files, concerns }]) => ({
    id,
    did: textOf(did),
    files: stringsOf(files),
    concerns: stringsOf(concerns),
  }))
  const living = objectOf(stored.livingSpecs)
  const loaded = stringsOf(living.loaded ?? stored.loadedDomains)
  const pullRequest = { url: textOf(stored.prUrl), number: numberOf(stored.prNumber) }

  return {
    intent: textOf(stored.intent),
    approach: textOf(stored.approach),
    areas: context('area'),
    constraints: context('constraint'),
    outOfScope: stringsOf(stored.expectations),
    context: context(),
    size: textOf(stored.size) ?? textOf(objectOf(stored.classification).verdict),
    decisions: itemsOf(stored.decisions, IDENTITIES.decisions).map(([decision, { why, rejected }]) => ({
      decision,
      why: textOf(why),
      rejected: stringsOf(rejected).join('; ') || null,
    })),
    assumptions: itemsOf(stored.assumptions, IDENTITIES.assumptions).map(([assumption, { question }]) => ({
      assumption,
      question: textOf(question),
    })),
    checks: itemsOf(stored.verified, IDENTITIES.verified).map(([what, check]) => ({
      what,
      command: textOf(check.command),
      result: textOf(check.result),
      warnings: stringsOf(check.warnings),
      ranBy: check.source !== 'derived' ? null : check.runner === 'specdesk' ? 'specdesk' : 'script',
      exitCode: numberOf(check.exitCode),
    })),
    concerns: readConcerns(stored, taskSummaries),
    coverage: entriesOf(stored.coverage).map(([id, { title, tasks, tests }]) => ({
      id,
      title: textOf(title),
      tasks: stringsOf(tasks),
      tests: stringsOf(tests),
    })),
    taskSummaries,
    stepSummaries: entriesOf(stored.step_summaries).map(([step, summary, raw]) => ({
      step,
      summary: textOf(summary.summary) ?? textOf(summary.approach_summary) ?? textOf(raw),
      keyFinding: textOf(summary.key_finding),
      risks: stringsOf(summary.risks),
    })),
    filesTouched: [
      ...new Set([...stringsOf(stored.files_modified), ...taskSummaries.flatMap(({ files }) => files)]),
    ].sort(),
    livingSpecs: {
      loaded: loaded.length > 0 ? loaded : context('living spec'),
      synced: stringsOf(living.synced),
      skipped: itemsOf(living.skipped, 'name').map(([name, { reason }]) => ({
        name,
        reason: textOf(reason),
      })),
    },
    pullRequest: (pullRequest.url ?? pullRequest.number) ? pullRequest : null,
  }
}

function readConcerns(stored: StoredRecord, tasks: TaskSummary[]): Concern[] {
  const listed = itemsOf(stored.concerns, IDENTITIES.concerns).map(([note, { task, step }]) => ({
    note,
    origin: textOf(task) ?? textOf(step),
  }))
  const known = new Set(listed.map(({ note }) => note))
  const ofTasks = tasks.flatMap(({ id, concerns }) => concerns.map((note) => ({ note, origin: id })))
  return [...listed, ...ofTasks.filter(({ note }) => !known.has(note))]
}
