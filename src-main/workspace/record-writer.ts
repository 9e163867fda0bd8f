import { joinPath, nameOf } from '@core/paths'
import { parseRecord, RECORD_FILE, serializeRecord, type StoredRecord } from '@core/record/stored'
import { newRecord } from '@core/record/transitions'
import type { SpecLocation } from '@core/specs/spec'
import { withFileLock } from '../system/file-lock'
import { currentBranch } from './branch'
import type { Workspace } from './workspace'

/**
 * The one writer of `.spec-context.json`. The change gets the record as it is on disk, or a new one, and
 * must be pure. A record that does not parse is refused, never replaced.
 */
export function updateRecord(
  { files, root }: Workspace,
  spec: SpecLocation,
  change: (record: StoredRecord) => StoredRecord,
): Promise<StoredRecord> {
  const path = joinPath(spec.path, RECORD_FILE)
  const fresh = () =>
    newRecord(
      { workflow: spec.format.workflow.name, specName: nameOf(spec.path), branch: currentBranch(root) ?? '' },
      new Date().toISOString(),
    )
  return withFileLock(files.resolve(path), async () => {
    const text = files.readTextIfPresent(path) ?? undefined
    const record = change(text === undefined ? fresh() : parseRecord(text, path))
    await files.write(path, serializeRecord(record, text))
    return record
  })
}
