import { bugGuard } from '../bugs/guard'
import { observedGuard } from '../approval/observed-guard'
import { livingGuard } from '../living/guard'
import { regenerateGuard } from '../review/regenerate-guard'
import { baselineGuard } from '../proof/baseline'
import { signOffGate } from '../sign-off/gate'
import { signatureGuard } from '../sign-off/signature-guard'
import type { Workspace } from '../workspace/workspace'
import { recordGuard } from './record-guard'
import type { Turn } from './turn'
import type { TurnGuard } from './turn-guard'

/** In the order that they run. */
const TURN_GUARDS: TurnGuard[] = [
  signOffGate,
  livingGuard,
  recordGuard,
  bugGuard,
  observedGuard,
  signatureGuard,
  regenerateGuard,
  baselineGuard,
]

/** Runs every `beforeTurn`, and gives the function that runs every `afterTurn` and collects their notes. */
export async function guardTurn(
  workspace: Workspace,
  turn: Turn,
  over: AbortSignal,
): Promise<() => Promise<string[]>> {
  const kept: unknown[] = []
  for (const guard of TURN_GUARDS) kept.push(await guard.beforeTurn?.(workspace, turn, over))
  return async () => {
    const notes = []
    for (const [index, guard] of TURN_GUARDS.entries()) {
      notes.push(await guard.afterTurn?.(workspace, turn, kept[index]))
    }
    return notes.filter((note) => typeof note === 'string')
  }
}
