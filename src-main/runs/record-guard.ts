import { joinPath, touches } from '@core/paths'
import { migrateRecord } from '@core/record/record'
import { parseRecord, RECORD_FILE, type StoredRecord } from '@core/record/stored'
import { keptAfter, restoreDropped } from '@core/runs/restore'
import { recordChanges, updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import type { TurnGuard } from './turn-guard'

/** Null while it does not parse. */
function readNow({ files }: Workspace, path: string): StoredRecord | null {
  try {
    return migrateRecord(parseRecord(files.readTextIfPresent(path) ?? '{}', path))
  } catch {
    return null
  }
}

/** An agent that writes the record whole tends to leave out what it did not know was there. */
export const recordGuard: TurnGuard<{ record: StoredRecord }> = {
  beforeTurn(workspace, { spec }, over) {
    const kept = { record: {} }
    if (!spec) return kept
    const path = joinPath(spec.path, RECORD_FILE)
    function look() {
      const now = readNow(workspace, path)
      if (now) kept.record = keptAfter(kept.record, now, now)
    }
    look()
    const subscriptions = [
      workspace.events.on('files.changed', (changed) => touches(changed, path) && look()),
      recordChanges.on('written', (change) => {
        if (change.workspace === workspace && change.spec === spec.path)
          kept.record = keptAfter(kept.record, change.before, change.after)
      }),
    ]
    over.addEventListener('abort', () => subscriptions.forEach((end) => end()))
    return kept
  },

  async afterTurn(workspace, { spec }, kept) {
    if (!spec || !workspace.files.stat(spec.path)) return null
    const now = readNow(workspace, joinPath(spec.path, RECORD_FILE))
    const loss = now && restoreDropped(kept.record, now)
    if (!loss) return null
    const restore = (record: StoredRecord) => restoreDropped(kept.record, record)?.record ?? record
    await updateRecord(workspace, spec, restore, { restoresHistory: true })
    return `The agent rewrote ${RECORD_FILE}, so Specdesk put back ${loss.restored}.`
  },
}
