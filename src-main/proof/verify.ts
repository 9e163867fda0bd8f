import { addRunCheck } from '@core/record/capture'
import { isGreen, type Reproduction } from '@core/red-check/bug'
import type { Settings } from '@core/settings/schema'
import type { SpecFolder } from '@core/specs/spec'
import { rerun } from '../bugs/reproduction'
import { mayHoldTests } from '../approval/custody'
import { proveSpec, type Proof } from '../approval/proving'
import { runCheck } from '../record/run-check'
import { requireGranted } from '../runs/granted'
import { isAgent } from '../workspace/agent-guard'
import { updateRecord } from '../workspace/record-writer'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { checksSetting } from './setting'

export interface Verification {
  /** Empty when none is set: then nothing was verified. */
  checks: { name: string; command: string; exitCode: number; result: string; durationSeconds: number }[]
  /** A bug's, as it has just been run. */
  reproduction?: Reproduction
  /** Where acceptance tests bind the spec. */
  acceptance?: Proof
  /** Nothing failed. */
  passed: boolean
}

interface Options {
  /** The setting as it was before an agent could change it. */
  checks?: Settings['checks']
  /** Ends the check that is running, unrecorded, and rejects. */
  signal?: AbortSignal
  /** An agent is not given them: with counts of the held-out set on demand, it could fit its code to that too. */
  withAcceptance?: boolean
}

/** Runs the `checks` setting in the spec's project, one after another, then its acceptance tests, and records how each ended. */
export async function verifySpec(
  workspace: Workspace,
  folder: SpecFolder,
  { checks: wanted = checksSetting(workspace), signal, withAcceptance = !isAgent() }: Options = {},
): Promise<Verification> {
  requireTrust(workspace, folder.project)
  for (const { command } of wanted) requireGranted(command)
  const checks: Verification['checks'] = []
  for (const { name, command } of wanted) {
    const ran = await runCheck(command, workspace.files.resolve(folder.project), { signal })
    const at = new Date().toISOString()
    await updateRecord(workspace, folder, (record) => addRunCheck(record, { what: name, ...ran, at }))
    checks.push({ name, ...ran })
  }
  const reproduction = await rerun(workspace, folder, signal)
  const acceptance =
    withAcceptance && mayHoldTests(workspace, folder) ? await proveSpec(workspace, folder, signal) : null
  const passed =
    checks.every(({ exitCode }) => exitCode === 0) &&
    (!reproduction || isGreen(reproduction)) &&
    acceptance?.passed !== false
  return { checks, ...(reproduction && { reproduction }), ...(acceptance && { acceptance }), passed }
}
