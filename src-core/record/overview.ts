import type { Evidence } from '../approval/observed'
import type { Task } from '../documents/document'
import { addTo } from '../groups'
import type { Spec } from '../specs/spec'
import type { Check, Coverage } from './notes'
import type { RunRecord } from './record'

/** A requirement, with the tasks that build it and the tests that show it. */
export interface Trace extends Coverage {
  /** Where it is defined, unless only the record knows it. */
  source: { file: string; line: number } | null
  /** What its acceptance tests showed when Specdesk ran them. */
  evidence?: Evidence
}

/** A success criterion is an outcome to measure, which no task is expected to cite. */
const OUTCOME = /^SC-/

/** What the record says, joined with what the tasks cite. The least traced come first. */
export function tracesOf(
  { requirements, record }: Spec,
  tasks: Task[],
  observed = new Map<string, Evidence>(),
): Trace[] {
  const traces = new Map<string, Trace>()
  for (const { id, text, file, line } of requirements)
    traces.set(id, { id, title: text, tasks: [], tests: [], source: { file, line } })
  for (const recorded of record?.coverage ?? []) {
    const { title, source = null } = traces.get(recorded.id) ?? {}
    traces.set(recorded.id, {
      ...recorded,
      tasks: [...recorded.tasks],
      title: title ?? recorded.title,
      source,
    })
  }

  const citing = new Map<string, string[]>()
  for (const { id, line, cites } of tasks)
    for (const cited of cites) addTo(citing, cited, id ?? `line ${line}`)
  for (const trace of traces.values()) {
    // A Kiro task that cites requirement 2 builds all of 2.1, 2.2 and so on.
    const names = [trace.id, trace.id.replace(/^(\d+)\.\d+$/, '$1')]
    trace.tasks = [...new Set([...trace.tasks, ...names.flatMap((name) => citing.get(name) ?? [])])]
    trace.evidence = observed.get(trace.id)
    trace.tests = [...new Set([...trace.tests, ...(trace.evidence?.files ?? [])])]
  }

  const depth = (trace: Trace) => (trace.tests.length > 0 ? 2 : Math.min(trace.tasks.length, 1))
  return [...traces.values()]
    .filter((trace) => depth(trace) > 0 || !OUTCOME.test(trace.id))
    .sort((a, b) => depth(a) - depth(b))
}

/** Whether the record tells of a run, beyond which documents were written when. */
export function hasRecordedRun(record: RunRecord | null): boolean {
  if (!record) return false
  const { intent, approach, areas, constraints, context, outOfScope, decisions, checks, coverage } = record
  const notes = [areas, constraints, context, outOfScope, decisions, checks, coverage, record.concerns]
  return (
    (intent ?? approach) !== null ||
    notes.some(({ length }) => length > 0) ||
    record.history.some(({ step, status }) => step === 'implement' && !status)
  )
}

export function outcomeOfCheck({
  exitCode,
  warnings,
  ranBy,
}: Check): 'failed' | 'warned' | 'passed' | 'claimed' {
  if (exitCode) return 'failed'
  if (warnings.length > 0) return 'warned'
  return ranBy ? 'passed' : 'claimed'
}
