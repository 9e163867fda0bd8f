import { linesOf } from '../documents/lines'
import { isStepLevel, readEntry, readHistory } from './history'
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

  return finishes.reduce((next, { task, did, files = [], by, at }) => {
    if (seen.has(`${task} ${at}`)) return next
    const summaries = storedObject(next, 'task_summaries')
    const earlier = objectOf(summaries[task])
    const summary = {
      status: 'DONE',
      ...earlier,
      ...(did && { did }),
      ...(files.length > 0 && { files: [...new Set([...stringsOf(earlier.files), ...files])] }),
    }
    const noted = { ...next, task_summaries: { ...summaries, [task]: summary } }
    if (done.has(task)) return noted
    done.add(task)
    const entry = { step: 'implement', substep: null, task, kind: 'complete', by, at } as const
    return logForward({ ...noted, currentTask: task }, entry, 'implementing')
  }, record)
}
