import { rmSync } from 'node:fs'
import * as z from 'zod'
import { readRecord, readStatus } from '@core/record/record'
import { isClosed, STATUS_LABELS, STATUSES, type Status } from '@core/record/status'
import * as transitions from '@core/record/transitions'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { SIDE_STEP_NAMES } from '@core/workflows/actions'
import { reopenedStatus, statusByFiles } from '@core/workflows/reopening'
import { foldEvents, stampNow } from '../record/progress'
import { eventsPathOf } from '../record/task-list'
import { requirePerson } from '../workspace/agent-guard'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import { sendCount } from '../workspace/usage-counts'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

async function force(workspace: Workspace, folder: SpecFolder, status: Status) {
  const stamp = stampNow('user')
  await updateRecord(workspace, folder, (record) => transitions.setStatus(record, status, stamp))
  if (isClosed(status)) void sendCount('specs', () => ({ status }))
  return { path: folder.path, status }
}

/** The way out of any state. It does nothing but set the status. */
export const setStatus = operation(
  { spec: specName, status: z.enum(STATUSES) },
  ({ spec, status }, workspace) => {
    requirePerson('set a status')
    return force(workspace, specNamed(workspace, spec), status)
  },
)

/** The one way that a spec is completed, so whatever goes with completing belongs here. */
export const complete = operation(
  {
    spec: specName,
    evenUnfinished: z.boolean().default(false),
    fold: z.enum(['fold', 'force', 'skip']).default('fold'),
  },
  async ({ spec, evenUnfinished, fold }, workspace) => {
    requirePerson('complete a spec')
    const folder = specNamed(workspace, spec)
    await foldEvents(workspace, folder)
    const { status } = describeSpec(specNamed(workspace, folder.path))
    if (status === 'completed') return { path: folder.path, status }
    if (status !== 'implemented' && !evenUnfinished)
      throw new Refusal(
        'not-allowed',
        `Only an implemented spec can be completed, and this one's status is ${STATUS_LABELS[status]}.`,
      )
    const { completeWithFold } = await import('../living/folding')
    const living = await completeWithFold(workspace, folder, fold, async () => {
      await force(workspace, folder, 'completed')
      rmSync(workspace.files.resolve(eventsPathOf(folder)), { force: true })
    })
    return { path: living?.archive ?? folder.path, status: 'completed' as const, living }
  },
)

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
  const byFiles = statusByFiles(folder)
  // A person's status overrules the files, which is wanted only where their place says "archived".
  const stamp = stampNow(folder.archived ? 'user' : 'extension')
  const record = await updateRecord(workspace, folder, (stored) =>
    transitions.setStatus(stored, reopenedStatus(readRecord(stored), byFiles), stamp),
  )
  return { path: folder.path, status: readStatus(record) }
})

export const startSideStep = operation(
  { spec: specName, step: z.enum(SIDE_STEP_NAMES) },
  async ({ spec, step }, workspace) => {
    const [{ runsOf }, { sideTurn }] = await Promise.all([
      import('../runs/runs'),
      import('../record/side-turn'),
    ])
    return runsOf(workspace).startTurn(sideTurn(workspace, specNamed(workspace, spec), step))
  },
)
