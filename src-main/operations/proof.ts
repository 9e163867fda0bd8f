import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { addCodeComment, changeCodeComments, readCodeComments } from '@core/proof/code-comments'
import { convergenceOf } from '@core/proof/converge'
import { listOf, objectOf, textOf } from '@core/record/stored'
import { Refusal } from '@core/refusal'
import { SETTINGS } from '@core/settings/schema'
import { storedRecordOf } from '@core/specs/describe'
import { contentOf, digestOf, reproductionOf } from '../bugs/reproduction'
import { patchOf } from '../proof/diff'
import { changesOf } from '../proof/review'
import { checksSetting } from '../proof/setting'
import { suggestChecks } from '../proof/suggestions'
import { tasksOf } from '../record/task-list'
import { authorName } from '../workspace/author'
import { requirePerson } from '../workspace/agent-guard'
import { updateRecord } from '../workspace/record-writer'
import { FOLDER_SETTINGS, saveFolderSetting } from '../workspace/settings'
import { activeSpecNamed, specNamed } from '../workspace/specs'
import { asPersonsOwn, requireTrust } from '../workspace/trust'
import { perWorkspace } from '../workspace/workspace'
import { operation, someWords, specName } from './operation'

const revision = z.string().regex(/^[\da-f]{40,64}$/)
const oneComment = { spec: specName, id: z.string() }

/** The specs whose checks are running, so that each can be stopped and none outlives its window. */
const verifying = perWorkspace(() => {
  const stops = new Map<string, AbortController>()
  return {
    stops,
    dispose: () => stops.forEach((stop) => stop.abort(new Refusal('failed', 'The checks were stopped.'))),
  }
})

/** The `checks` setting with the latest result of each, and what else the project's files suggest. */
export const checks = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const set = checksSetting(workspace)
  const ran = listOf(storedRecordOf(folder)?.verified)
    .map(objectOf)
    .filter(({ runner }) => runner === 'specdesk')
  return {
    checks: set.map(({ name, command }) => {
      const last = ran.find((one) => one.what === name && one.command === command)
      const at = Date.parse(textOf(last?.at) ?? '') || null
      return {
        name,
        command,
        last: last && { exitCode: Number(last.exitCode), result: textOf(last.result), at },
      }
    }),
    suggestions: suggestChecks(workspace, folder.project, set),
  }
})

/** Writes the folder's `checks` setting. It needs trust, since without it the checks that are there are not read. */
export const setChecks = operation({ checks: SETTINGS.checks.schema }, (input, workspace) => {
  requirePerson('change the checks')
  requireTrust(workspace)
  // What is there but cannot be read would be lost.
  checksSetting(workspace)
  return asPersonsOwn(workspace, FOLDER_SETTINGS, () => saveFolderSetting(workspace, 'checks', input.checks))
})

/** Runs the checks and records them. */
export const verify = operation({ spec: specName }, async ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const { verifySpec } = await import('../proof/verify')
  const { stops } = verifying(workspace)
  if (stops.has(folder.path)) throw new Refusal('busy', 'The checks of this spec are running.')
  const stop = new AbortController()
  stops.set(folder.path, stop)
  return verifySpec(workspace, folder, { signal: stop.signal }).finally(() => stops.delete(folder.path))
})

export const stopVerifying = operation({ spec: specName }, ({ spec }, workspace) => {
  const stop = verifying(workspace).stops.get(specNamed(workspace, spec).path)
  stop?.abort(new Refusal('failed', 'The checks were stopped.'))
})

/** The file of a bug's reproduction as it is now, or null while there is none. The rest is in the record. */
export const reproduction = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const confirmed = reproductionOf(folder)
  if (!confirmed) return null
  const content = contentOf(workspace, folder, confirmed)
  return { content, isUnaltered: content !== null && digestOf(content) === confirmed.digest }
})

/** The spec's code diff by task, its flags and the comments on it. */
export const changes = operation({ spec: specName }, async ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const comments = readCodeComments(storedRecordOf(folder) ?? {})
  return { ...(await changesOf(workspace, folder)), comments }
})

export const patch = operation(
  { from: revision, to: revision.nullable(), path: z.string().min(1) },
  ({ path, ...range }, workspace) => patchOf(workspace, range, path),
)

export const comment = operation(
  {
    spec: specName,
    file: z.string().min(1),
    line: z.int().positive(),
    removed: z.boolean().default(false),
    quote: z.string(),
    comment: someWords('a comment'),
  },
  async ({ spec, ...given }, workspace) => {
    const signed = { id: randomUUID(), author: authorName(workspace), createdAt: new Date().toISOString() }
    const added = { ...signed, ...given, status: 'pending' as const }
    await updateRecord(workspace, activeSpecNamed(workspace, spec), (record) => addCodeComment(record, added))
  },
)

export const removeComment = operation(oneComment, async ({ spec, id }, workspace) => {
  await updateRecord(workspace, activeSpecNamed(workspace, spec), (record) =>
    changeCodeComments(record, [id], null),
  )
})

export const reopenComment = operation(oneComment, async ({ spec, id }, workspace) => {
  await updateRecord(workspace, activeSpecNamed(workspace, spec), (record) =>
    changeCodeComments(record, [id], { status: 'pending' }),
  )
})

/** Sends the pending comments and the flags to an agent. */
export const rework = operation({ spec: specName }, async ({ spec }, workspace) => {
  requirePerson('send a review to an agent')
  const [{ runsOf }, { reworkTurn }] = await loadTurns()
  return runsOf(workspace).startTurn(await reworkTurn(workspace, activeSpecNamed(workspace, spec)))
})

export const converge = operation({ spec: specName }, async ({ spec }, workspace) => {
  const [{ runsOf }, { convergeTurn }] = await loadTurns()
  return runsOf(workspace).startTurn(convergeTurn(workspace, specNamed(workspace, spec)))
})

/** What the last Converge found, or null when none has finished. */
export const convergence = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const record = storedRecordOf(folder)
  return record?.convergePasses ? convergenceOf(record, tasksOf(folder)) : null
})

const loadTurns = () => Promise.all([import('../runs/runs'), import('../proof/turns')])
