import { linesOf } from '../documents/lines'
import { isStepLevel, readEntry, readHistory, type HistoryEntry } from './history'
import { stringsOf } from './notes'
import { objectOf, storedObject, textOf, type StoredRecord } from './stored'
import { logForward, WRITERS, type Stamp } from './transitions'

/** Workers that must not touch shared files leave one line here for each task that they finish. */
export const EVENTS_FILE = '.spec-context.events.jsonl'

export interface TaskFinish extends Stamp {
  task: string
  did?: string
  files?: string[]
}

export const eventLine = (finish: TaskFinish): string =>
  JSON.stringify({ step: 'implement', substep: null, kind: 'complete', ...finish })

/** A line that a crash tore is skipped. */
export function readEvents(text: string): TaskFinish[] {
  return linesOf(text).flatMap((line) => {
    try {
      const event = objectOf(JSON.parse(line))
      return readEntry({ step: 'implement', ...event }).flatMap(({ task, by, at }) => {
        const writer = WRITERS.find((one) => one === by) ?? 'ai'
        const details = { did: textOf(event.did) ?? undefined, files: stringsOf(event.files) }
        return task ? { task, by: writer, at, ...details } : []
      })
    } catch {
      return []
    }
  })
}

/** A task is logged once in each attempt, and a worker's event once however often it is replayed. */
export function finishTasks(record: StoredRecord, finishes: TaskFinish[]): StoredRecord {
  const history = readHistory(record).filter(({ step }) => step === 'implement')
  const attempt = history.slice(history.findLastIndex((one) => isStepLevel(one) && one.kind === 'start') + 1)
  const done = new Set(attempt.filter(({ kind }) => kind === 'complete').map(({ task }) => task))
  const seen = new Set(history.map(({ task, at }) => `${task} ${at}`))

  const fresh = finishes.filter(({ task, at }) => !seen.has(`${task} ${at}`))
  if (fresh.length === 0) return record

  const summaries = new Map(Object.entries(storedObject(record, 'task_summaries')))
  const entries: HistoryEntry[] = []
  for (const { task, did, files = [], by, at } of fresh) {
    const earlier = objectOf(summaries.get(task))
    summaries.set(task, {
      status: 'DONE',
      ...earlier,
      ...(did && { did }),
      ...(files.length > 0 && { files: [...new Set([...stringsOf(earlier.files), ...files])] }),
    })
    if (!done.has(task)) entries.push({ step: 'implement', substep: null, task, kind: 'complete', by, at })
    done.add(task)
  }
  const noted = { ...record, task_summaries: Object.fromEntries(summaries) }
  const last = entries.at(-1)
  return last ? logForward({ ...noted, currentTask: last.task }, entries, 'implementing') : noted
}
