import { isDeepStrictEqual } from 'node:util'
import { joinPath } from '@core/paths'
import { isBug, readReproduction } from '@core/red-check/bug'
import type { StoredRecord } from '@core/record/stored'
import { outcomeOf } from '@core/refusal'
import { storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import type { TurnGuard } from '../runs/turn-guard'
import { recordChanges, updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'

interface Kept {
  proof: StoredRecord
  test: { path: string; bytes: Buffer } | null
}

const proofIn = ({ kind, reproduction }: StoredRecord): StoredRecord => ({ kind, reproduction })

/** Null while it does not parse. */
async function recordNow(workspace: Workspace, { path }: SpecFolder): Promise<StoredRecord | null> {
  const read = await outcomeOf(() => storedRecordOf(specNamed(workspace, path)))
  return read.ok ? read.value : null
}

/** Only Specdesk says what it saw of a bug, and no agent may change the test that shows it. */
export const bugGuard: TurnGuard<Kept | null> = {
  async beforeTurn(workspace, { spec }, over) {
    const record = spec && (await recordNow(workspace, spec))
    if (!record || !isBug(record)) return null
    const path = joinPath(spec.project, readReproduction(record)?.path ?? '')
    const test = workspace.files.stat(path)?.isFile()
      ? { path, bytes: workspace.files.readBytes(path) }
      : null
    const kept = { proof: proofIn(record), test }
    // The person may have the reproduction run meanwhile.
    const end = recordChanges.on('written', ({ before, after, ...change }) => {
      const isOurs = change.workspace === workspace && change.spec === spec.path
      const follows = isOurs && isDeepStrictEqual(proofIn(before), kept.proof)
      if (follows) kept.proof = proofIn(after)
    })
    over.addEventListener('abort', end)
    return kept
  },

  async afterTurn(workspace, { spec }, kept) {
    const { files } = workspace
    if (!spec || !kept || !files.stat(spec.path)) return null
    const { proof, test } = kept
    const now = await recordNow(workspace, spec)
    if (now && !isDeepStrictEqual(proofIn(now), proof))
      await updateRecord(workspace, spec, (record) => ({ ...record, ...proof }))
    if (!test) return null
    const read = await outcomeOf(() => files.readBytes(test.path))
    if (read.ok && read.value.equals(test.bytes)) return null
    await files.write(test.path, test.bytes)
    return `The reproduction ${test.path} was changed during the agent's turn, so Specdesk put it back.`
  },
}
