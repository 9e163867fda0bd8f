import { isDeepStrictEqual } from 'node:util'
import { OBSERVED_KEY } from '@core/approval/observed'
import { joinPath } from '@core/paths'
import { objectOf, parseRecord, RECORD_FILE } from '@core/record/stored'
import type { SpecFolder } from '@core/specs/spec'
import type { TurnGuard } from '../runs/turn-guard'
import { updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import { custodyOf } from './custody'

/** Null while the record does not parse. */
function observedIn({ files }: Workspace, spec: SpecFolder): Record<string, unknown> | null {
  const path = joinPath(spec.path, RECORD_FILE)
  try {
    return objectOf(parseRecord(files.readTextIfPresent(path) ?? '{}', path)[OBSERVED_KEY])
  } catch {
    return null
  }
}

/** How the acceptance tests ended is Specdesk's to say, so an agent's own word on it is undone. */
export const observedGuard: TurnGuard<Record<string, unknown> | null> = {
  beforeTurn: (workspace, { spec }) => (spec ? observedIn(workspace, spec) : null),

  async afterTurn(workspace, { spec }, before) {
    const now = spec && workspace.files.stat(spec.path) && observedIn(workspace, spec)
    if (!now || isDeepStrictEqual(now, before ?? {})) return null
    const own = [...custodyOf(workspace, spec)].flatMap(([id, { observed }]) =>
      observed ? [[id, observed] as const] : [],
    )
    const rightful = { ...before, ...Object.fromEntries(own) }
    if (isDeepStrictEqual(now, rightful)) return null
    await updateRecord(workspace, spec, (record) => ({
      ...record,
      [OBSERVED_KEY]: Object.keys(rightful).length > 0 ? rightful : undefined,
    }))
    return `The agent changed the acceptance results in ${RECORD_FILE}. Only Specdesk's own runs count, so that was undone.`
  },
}
