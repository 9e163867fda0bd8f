import { existsSync, renameSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { joinPath, nameOf } from '@core/paths'
import { storedHistory } from '@core/record/history'
import { mergeConflicted } from '@core/record/merge'
import { migrateRecord } from '@core/record/record'
import {
  hasConflictMarkers,
  parseRecord,
  RECORD_FILE,
  serializeRecord,
  type StoredRecord,
} from '@core/record/stored'
import { newRecord } from '@core/record/transitions'
import { messageOf, Refusal } from '@core/refusal'
import type { SpecLocation } from '@core/specs/spec'
import { Emitter } from '../system/emitter'
import { withFileLock } from '../system/file-lock'
import { currentBranch } from './branch'
import { changeSharedFile } from './shared-file'
import type { Workspace } from './workspace'

const pathOf = (spec: SpecLocation) => joinPath(spec.path, RECORD_FILE)

const freshRecord = ({ root }: Workspace, spec: SpecLocation) =>
  newRecord(
    { workflow: spec.format.workflow.name, specName: nameOf(spec.path), branch: currentBranch(root) ?? '' },
    new Date().toISOString(),
  )

/** The changes that this process makes on purpose, as against those that an agent makes to the file. */
export const recordChanges = new Emitter<{
  written: { workspace: Workspace; spec: string; before: StoredRecord; after: StoredRecord }
}>()

/**
 * The one writer of `.spec-context.json`. The change gets the record in today's shape, or a new one, and
 * must be pure, because it may be called again. A record that does not parse is refused, never replaced.
 */
export async function updateRecord(
  workspace: Workspace,
  spec: SpecLocation,
  change: (record: StoredRecord) => StoredRecord,
  { restoresHistory = false } = {},
): Promise<StoredRecord> {
  const path = pathOf(spec)
  let before: StoredRecord = {}
  let record: StoredRecord = {}
  await changeSharedFile(workspace.files, path, (text) => {
    // After a switch of branch, a run that ends would otherwise leave a folder that holds only its record.
    if (!workspace.files.stat(spec.path))
      throw new Refusal('not-found', `${spec.path} is not here any more, so nothing was recorded in it.`)
    before = text === null ? freshRecord(workspace, spec) : migrateRecord(parseRecord(text, path))
    record = change(before)
    const history = storedHistory(record)
    if (
      !restoresHistory &&
      !storedHistory(before).every((entry, index) => isDeepStrictEqual(entry, history[index]))
    )
      throw new Refusal('not-allowed', `The history in ${path} can only be added to.`)
    return serializeRecord(record, text ?? undefined)
  })
  recordChanges.emit('written', { workspace, spec: spec.path, before, after: record })
  return record
}

export interface RecordDamage {
  message: string
  /** It holds conflict markers, and both sides can be read. */
  mergeable: boolean
}

/** Why the record cannot be read, or null when it can or there is none. */
export function damageOf({ files }: Workspace, spec: SpecLocation): RecordDamage | null {
  const path = pathOf(spec)
  const failureOf = (parse: typeof parseRecord) => {
    try {
      parse(files.readTextIfPresent(path) ?? '{}', path)
      return null
    } catch (error) {
      return messageOf(error)
    }
  }
  const message = failureOf(parseRecord)
  return message === null ? null : { message, mergeable: failureOf(mergeConflicted) === null }
}

/** Moves a damaged record to a backup, whose path it gives, and writes a new or a merged one. */
export function repairRecord(workspace: Workspace, spec: SpecLocation, how: 'reset' | 'merge') {
  const { files } = workspace
  const path = pathOf(spec)
  return withFileLock(files.resolve(path), async () => {
    if (!damageOf(workspace, spec)) throw new Refusal('not-allowed', `${path} needs no repair.`)
    const text = how === 'merge' ? files.readText(path) : undefined
    if (text !== undefined && !hasConflictMarkers(text))
      throw new Refusal('not-allowed', `${path} holds no conflict to merge. Mend it, or reset it.`)
    const record = text === undefined ? freshRecord(workspace, spec) : mergeConflicted(text, path)

    const stem = `${path}.bak-${new Date().toISOString().replace(/[:.]/g, '-')}`
    let backup = stem
    for (let clash = 1; existsSync(files.resolve(backup)); clash++) backup = `${stem}-${clash}`
    renameSync(files.resolve(path), files.resolve(backup))
    await files.write(path, serializeRecord(record, text))
    return { backup }
  })
}
