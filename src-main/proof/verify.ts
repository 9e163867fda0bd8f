import { addRunCheck } from '@core/record/capture'
import { isGreen, type Reproduction } from '@core/red-check/bug'
import type { Settings } from '@core/settings/schema'
import type { SpecFolder } from '@core/specs/spec'
import { rerun } from '../bugs/reproduction'
import { runCheck } from '../record/run-check'
import { requireGranted } from '../runs/granted'
import { updateRecord } from '../workspace/record-writer'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { checksSetting } from './setting'

export interface Verification {
  /** Empty when none is set: then nothing was verified. */
  checks: { name: string; command: string; exitCode: number; result: string; durationSeconds: number }[]
  /** A bug's, as it has just been run. */
  reproduction?: Reproduction
  /** Nothing failed. */
  passed: boolean
}

interface Options {
  /** The setting as it was before an agent could change it. */
  checks?: Settings['checks']
  /** Ends the check that is running, unrecorded, and rejects. */
  signal?: AbortSignal
}

/** Runs the `checks` setting in the spec's project, one after another, and records how each ended. */
export async function verifySpec(
  workspace: Workspace,
  folder: SpecFolder,
  { checks: wanted = checksSetting(workspace), signal }: Options = {},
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
  const passed = checks.every(({ exitCode }) => exitCode === 0)
  return reproduction ? { checks, reproduction, passed: passed && isGreen(reproduction) } : { checks, passed }
}
