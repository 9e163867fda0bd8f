import { isStepLevel, timeOf, type History, type HistoryEntry } from './history'
import { isStage, STAGES } from './status'
import { WRITERS } from './transitions'

/** A substep or a task. */
export interface Part {
  name: string
  isTask: boolean
  /** In milliseconds, or null when it was not measured. */
  duration: number | null
}

/** One go at a step. A step that was run again has several. */
export interface Attempt {
  step: string
  startedAt: number | null
  /** From a trusted start to its first trusted finish, or null without both. */
  duration: number | null
  finished: boolean
  /** A small change did this step's work within the one before. */
  folded: boolean
  parts: Part[]
}

const FOLD_MS = 1000

const isTrusted = ({ by }: HistoryEntry) => WRITERS.some((writer) => writer === by)

function spanOf(start: HistoryEntry | undefined, end: HistoryEntry): number | null {
  if (!start || !isTrusted(start) || !isTrusted(end)) return null
  const span = timeOf(end) - timeOf(start)
  return span > 0 ? span : null
}

const isEarlier = (step: string, other: string) =>
  isStage(step) && isStage(other) && STAGES.indexOf(step) < STAGES.indexOf(other)

const isInstant = (from: HistoryEntry | undefined, to: HistoryEntry) =>
  from?.by === 'extension' && to.by === 'extension' && timeOf(to) - timeOf(from) < FOLD_MS

/** An attempt while its entries are being read. */
interface Tally {
  attempt: Attempt
  start?: HistoryEntry
  /** Where the next part's time begins. */
  mark?: HistoryEntry
  /** The finish of the step before. */
  after?: HistoryEntry
  /** The first start of another step while this one was open. Time after it is that step's. */
  overtaken?: HistoryEntry
  partStarts: Map<string, HistoryEntry>
}

/** The attempts in order of time. What lies between one's finish and the next one's start is a wait. */
export function attemptsOf(history: History): Attempt[] {
  const attempts: Attempt[] = []
  const latest = new Map<string, Tally>()
  const leftBehind = new Set<Attempt>()
  let lastFinish: HistoryEntry | undefined

  function begin(step: string, start?: HistoryEntry): Tally {
    const startedAt = start ? timeOf(start) : null
    const attempt = { step, startedAt, duration: null, finished: false, folded: false, parts: [] }
    const tally = { attempt, start, mark: start, after: lastFinish, partStarts: new Map() }
    attempts.push(attempt)
    latest.set(step, tally)
    return tally
  }

  const work = history.filter((entry) => !entry.status && !Number.isNaN(timeOf(entry)))
  for (const entry of work.sort((a, b) => timeOf(a) - timeOf(b))) {
    if (isStepLevel(entry) && entry.kind === 'start') {
      for (const tally of latest.values()) {
        if (!tally.overtaken && isEarlier(entry.step, tally.attempt.step)) leftBehind.add(tally.attempt)
        tally.overtaken ??= entry
      }
      begin(entry.step, entry)
      continue
    }
    const tally = latest.get(entry.step) ?? begin(entry.step)
    if (!isStepLevel(entry)) addPart(tally, entry)
    else if (!tally.attempt.finished) {
      finish(tally, entry)
      lastFinish = entry
    }
  }
  // A step that was begun and then left for an earlier one was rolled back.
  return attempts.filter((one) => one.finished || one.parts.length > 0 || !leftBehind.has(one))
}

function finish({ attempt, start, after, overtaken }: Tally, entry: HistoryEntry): void {
  attempt.finished = true
  attempt.duration = isTrusted(entry) ? spanOf(start, overtaken ?? entry) : null
  attempt.folded = start !== undefined && isInstant(start, entry) && isInstant(after, start)
}

function addPart(tally: Tally, entry: HistoryEntry): void {
  const name = entry.task ?? entry.substep ?? ''
  if (entry.kind === 'start') return void tally.partStarts.set(name, entry)
  const duration = spanOf(tally.partStarts.get(name) ?? tally.mark, entry)
  tally.attempt.parts.push({ name, isTask: entry.task !== undefined, duration })
  tally.mark = entry
}

/** The sum of the measured attempts, or null when there is none. */
export const activeTimeOf = (attempts: Attempt[]): number | null =>
  attempts.reduce((sum, { duration }) => sum + (duration ?? 0), 0) || null
