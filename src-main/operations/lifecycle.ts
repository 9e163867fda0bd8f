import { rmSync } from 'node:fs'
import * as z from 'zod'
import { readRecord } from '@core/record/record'
import { isClosed, STATUSES, type Status } from '@core/record/status'
import * as transitions from '@core/record/transitions'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { reopenedStatus, statusByFiles } from '@core/workflows/reopening'
import { taskProgress, unfoldedEvents } from '../record/progress'
import { eventsPathOf } from '../record/task-list'
import { requirePerson } from '../workspace/agent-guard'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

const stampOf = (by: transitions.Stamp['by']) => ({ by, at: new Date().toISOString() })

async function force(workspace: Workspace, folder: SpecFolder, status: Status) {
  await updateRecord(workspace, folder, (record) => transitions.setStatus(record, status, stampOf('user')))
  return { path: folder.path, status }
}

/** The way out of any state. It does nothing but set the status. */
export const setStatus = operation(
  { spec: specName, status: z.enum(STATUSES) },
  ({ spec, status }, workspace) => {
    requirePerson('set a status')
    const folder = specNamed(workspace, spec)
    if (!isClosed(status)) requireReopenable(folder)
    return force(workspace, folder, status)
  },
)

/** The one way that a spec is completed, so whatever goes with completing belongs here. */
export const complete = operation({ spec: specName }, async ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  if (describeSpec(folder).status !== 'implemented') requirePerson('complete a spec that is not implemented')
  const finishes = unfoldedEvents(workspace, folder)
  if (finishes.length > 0) {
    const logTasks = await taskProgress(workspace, folder, { finishes, stamp: stampOf('derive') })
    await updateRecord(workspace, folder, logTasks)
  }
  const completed = await force(workspace, folder, 'completed')
  rmSync(workspace.files.resolve(eventsPathOf(folder)), { force: true })
  return completed
})

export const archive = operation({ spec: specName }, ({ spec }, workspace) => {
  requirePerson('archive a spec')
  return force(workspace, specNamed(workspace, spec), 'archived')
})

/** Back to where its work stands, and never to a running status, since nothing runs. */
export const reactivate = operation({ spec: specName }, async ({ spec }, workspace) => {
  requirePerson('reactivate a spec')
  const folder = specNamed(workspace, spec)
  if (describeSpec(folder).group === 'active')
    throw new Refusal('not-allowed', 'This spec is active already.')
  const byFiles = requireReopenable(folder)
  const record = await updateRecord(workspace, folder, (stored) =>
    // Not as a person's choice of status, so that the files can go on speaking for the spec.
    transitions.setStatus(stored, reopenedStatus(readRecord(stored), byFiles), stampOf('extension')),
  )
  return { path: folder.path, status: readRecord(record).status }
})

function requireReopenable(folder: SpecFolder): Status {
  const status = statusByFiles(folder)
  if (!isClosed(status)) return status
  throw new Refusal(
    'not-allowed',
    `${folder.path} is ${status} by where it lies. Move the folder to reopen it.`,
  )
}
