import { appendFileSync } from 'node:fs'
import * as z from 'zod'
import { addRunCheck, capture, captureSchema } from '@core/record/capture'
import { lastBoundary, readHistory } from '@core/record/history'
import { readRecord, readStatus } from '@core/record/record'
import { requireOpen } from '@core/record/status'
import type { StoredRecord } from '@core/record/stored'
import { eventLine } from '@core/record/tasks'
import { finishStep, logForward, startStep, WRITERS, type Stamp } from '@core/record/transitions'
import { Refusal } from '@core/refusal'
import { storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { taskProgress, unfoldedEvents } from '../record/progress'
import { claimsPathOf, eventsPathOf, tasksOf } from '../record/task-list'
import { isAgent, requirePerson } from '../workspace/agent-guard'
import { repairRecord, updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

const name = z.string().trim().min(1)

/** The record in today's shape, or null when the spec has none. */
export const read = operation({ spec: specName }, ({ spec }, workspace) => {
  const stored = storedRecordOf(specNamed(workspace, spec))
  return stored && readRecord(stored)
})

/** Logs progress and takes notes, all in one write. */
export const write = operation(
  {
    spec: specName,
    step: name.toLowerCase().optional(),
    substep: name.optional(),
    event: z.enum(['start', 'finish']).optional(),
    task: z.object({ id: name, did: name.optional(), files: z.array(name).optional() }).optional(),
    /** Leave the task in the workers' event log, and touch nothing else. */
    append: z.boolean().optional(),
    /** `events` takes in the workers' log, and `all` the boxes that were ticked by hand as well. */
    fold: z.enum(['events', 'all']).optional(),
    notes: captureSchema.default({}),
    by: z.enum(WRITERS).optional(),
    at: z.iso.datetime({ offset: true }).optional(),
  },
  async ({ spec, step, substep, event, task, append, fold, notes, by, at }, workspace) => {
    if (by === 'user') requirePerson('write as a person')
    if (event && !step) throw new Refusal('bad-input', `Name the step to ${event} with --step.`)
    if (append && !task) throw new Refusal('bad-input', 'Name the task to append with --task.')
    const folder = specNamed(workspace, spec)
    const stamp: Stamp = {
      by: by ?? (isAgent() ? 'ai' : 'cli'),
      at: (at ? new Date(at) : new Date()).toISOString(),
    }
    const finishes = task
      ? [{ task: taskNamed(folder, task.id), did: task.did, files: task.files, ...stamp }]
      : []

    function change(record: StoredRecord, logTasks = (same: StoredRecord) => same) {
      if (event ?? task ?? fold) requireOpen(readStatus(record))
      let next = capture(record, notes, step)
      if (step && substep && event) {
        next = logForward(next, { step, substep, kind: event === 'start' ? event : 'complete', ...stamp })
      } else if (step && event === 'start' && !wasStartedForAgent(next, step))
        next = startStep(next, step, stamp)
      next = logTasks(next)
      return step && !substep && event === 'finish' ? finishStep(next, step, stamp) : next
    }

    // What a worker says of a task is ticked by the runner, once the disk bears it out.
    const isClaim = task !== undefined && Boolean(process.env.SPECDESK_WORKER)
    let logTasks
    if (task ?? fold) {
      // Tried first, so that a write which will be refused ticks no box.
      const tried = change(storedRecordOf(folder) ?? {})
      if (append === true || isClaim) {
        const log = isClaim ? claimsPathOf(folder) : eventsPathOf(folder)
        // A line of its own, even after one that a crash tore.
        const torn = /[^\n]$/.test(workspace.files.readTextIfPresent(log) ?? '')
        appendFileSync(
          workspace.files.resolve(log),
          `${torn ? '\n' : ''}${finishes.map(eventLine).join('')}\n`,
        )
        if (!event && Object.keys(notes).length === 0) return { path: folder.path, status: readStatus(tried) }
      } else {
        const all = [...(fold ? unfoldedEvents(workspace, folder) : []), ...finishes]
        logTasks = await taskProgress(workspace, folder, { finishes: all, sync: fold === 'all', stamp })
      }
    }
    const progress = logTasks
    const record = await updateRecord(workspace, folder, (stored) => change(stored, progress))
    return { path: folder.path, status: readStatus(record) }
  },
)

/** Runs a command in the spec's project, and records how it really ended. */
export const verify = operation(
  { spec: specName, what: name, command: name },
  async ({ spec, what, command }, workspace) => {
    const folder = specNamed(workspace, spec)
    const [{ requireTrust }, { runCheck }] = await Promise.all([
      import('../workspace/trust'),
      import('../record/run-check'),
    ])
    requireTrust(workspace)
    const check = { what, ...(await runCheck(command, workspace.files.resolve(folder.project))) }
    await updateRecord(workspace, folder, (record) => addRunCheck(record, check))
    return check
  },
)

/** Replaces a record that cannot be read, after moving it to a backup. */
export const repair = operation(
  { spec: specName, how: z.enum(['reset', 'merge']) },
  ({ spec, how }, workspace) => {
    if (how === 'reset') requirePerson('reset a record')
    return repairRecord(workspace, specNamed(workspace, spec), how)
  },
)

/** Specdesk logs the start of a step that it runs, so the agent's own report of it is no second attempt. */
const wasStartedForAgent = (record: StoredRecord, step: string) =>
  process.env.SPECDESK_STEP === step && lastBoundary(readHistory(record), step)?.kind === 'start'

/** The id as the task list spells it. A list whose tasks have no ids takes any. */
function taskNamed(folder: SpecFolder, typed: string): string {
  const ids = tasksOf(folder).flatMap(({ id }) => id ?? [])
  const [id = typed, twin] = ids.filter((one) => one.toLowerCase() === typed.toLowerCase())
  if (twin) throw new Refusal('ambiguous', `Two tasks have the id ${id}. Give each its own, then try again.`)
  if (ids.length === 0 || ids.includes(id)) return id
  throw new Refusal(
    'not-found',
    `${folder.path} has no task ${typed}. Its ids run from ${ids[0]} to ${ids.at(-1)}.`,
  )
}
