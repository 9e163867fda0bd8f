import { outcomeOf, Refusal, valueOf, type Outcome } from '@core/refusal'
import { indexOf } from '../index/spec-index'
import { log } from '../system/log'
import type { Workspace } from '../workspace/workspace'
import { areas, type Areas } from '.'
import type { Operation } from './operation'

/**
 * These run on the index thread where there is a window. That thread has a workspace of its own, so they must
 * need nothing but files and git: no runs, no terminals and no events.
 */
const LONG_READS: { [Area in keyof Areas]?: (keyof Areas[Area])[] } = {
  checks: ['run', 'similar'],
  creation: ['projects'],
  current: ['read', 'planning'],
  exporting: ['page'],
  history: ['commits', 'changes'],
  home: ['signOffs'],
  living: ['list', 'orphans', 'drift', 'driftPatch', 'coverage', 'adoptable', 'previewFold'],
  proof: ['changes', 'patch'],
  steering: ['list'],
  worktrees: ['preview', 'holdings'],
}

/** Calls an operation whose name came from another process or thread. */
export async function callByName(
  workspace: Workspace,
  area: string,
  name: string,
  input: unknown,
): Promise<unknown> {
  const load = member<() => Promise<object>>(areas, area)
  const longReads: readonly string[] = LONG_READS[area as keyof Areas] ?? []
  if (workspace.options.hasWindow && longReads.includes(name))
    return valueOf(await indexOf(workspace).aside.perform(area, name, input))
  return operationIn(await load(), name)(workspace, input)
}

export const operationIn = member<Operation<unknown, unknown, unknown>>

/** A refusal is expected. Any other error is a fault of ours or of the machine, and goes in the log. */
export const answering = <T>(call: () => Promise<T>): Promise<Outcome<T>> =>
  outcomeOf(() =>
    call().catch((error: unknown) => {
      if (!(error instanceof Refusal)) log(error)
      throw error
    }),
  )

function member<T>(table: object, name: unknown): T {
  if (typeof name === 'string' && Object.hasOwn(table, name)) return Reflect.get(table, name) as T
  throw new Refusal('bad-input', 'There is no such operation.')
}
