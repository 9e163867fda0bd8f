import { execFile } from 'node:child_process'
import { mkdirSync, realpathSync, rmSync } from 'node:fs'
import { promisify, stripVTControlCharacters } from 'node:util'
import type { AddonId, AddonState } from '@core/addons/catalogue'
import { linesOf } from '@core/documents/lines'
import { joinPath } from '@core/paths'
import { messageOf, Refusal } from '@core/refusal'
import { findProgram, terminalEnvironment } from '../agents/environment'
import { orElse } from '../system/errors'
import { userPath } from '../system/locations'
import { hasSpecKit } from '../workspace/current-feature'
import { WorkspaceFiles } from '../workspace/files'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { packageOf } from './packages'

const SPECIFY_LIMIT_MS = 120_000

export interface Installation {
  state: AddonState
  /** The files that would change, by their paths in the workspace. */
  changes: { path: string; text: string; replaces: boolean }[]
  /** The arguments of each call of `specify`. */
  calls: string[][]
  effects: string[]
}

const stagingFolder = (id: AddonId) => userPath('addons', id)

/** What installing would do. It writes nothing. */
export function installationOf(files: WorkspaceFiles, project: string, id: AddonId): Installation {
  const { folder, registry, effects, samples = {}, files: own } = packageOf(id)
  const inProject = (texts: Record<string, string>) =>
    Object.entries(texts).map(([file, text]) => {
      const path = joinPath(project, folder, file)
      return { path, text, replaces: files.stat(path) !== null }
    })
  const wanted = inProject(own)
  const differing = wanted.filter(
    ({ path, text }) => orElse(() => linesOf(files.readText(path)).join('\n'), null) !== text,
  )
  const state = !wanted.some(({ replaces }) => replaces)
    ? 'absent'
    : differing.length > 0
      ? 'outdated'
      : 'installed'
  const changes = [...differing, ...inProject(samples).filter(({ replaces }) => !replaces)]
  if (!registry || state === 'installed') return { state, changes, calls: [], effects: [] }

  const add = [registry.kind, 'add', '--dev', stagingFolder(id)]
  // Adding a preset has no --force.
  const again = registry.kind === 'preset' ? [['preset', 'remove', registry.id], add] : [[...add, '--force']]
  return { state, changes, calls: state === 'absent' ? [add] : again, effects }
}

export async function install(workspace: Workspace, project: string, id: AddonId): Promise<void> {
  const { files } = workspace
  requireTrust(workspace)
  if (!hasSpecKit(files, project))
    throw new Refusal('not-allowed', 'Spec Kit is not set up in this project. Initialise it first.')
  const { changes, calls } = installationOf(files, project, id)
  if (calls.length === 0) {
    for (const { path, text } of changes) await files.write(path, text)
    return
  }
  const specify = await findProgram('specify')
  if (!specify)
    throw new Refusal(
      'missing-program',
      "Spec Kit's `specify` command installs this, and it is not on your PATH. Upgrading Spec Kit installs it.",
    )
  await stage(id)
  const options = { cwd: files.resolve(project), env: await terminalEnvironment(), timeout: SPECIFY_LIMIT_MS }
  for (const args of calls) {
    const running = promisify(execFile)(specify, args, options)
    // Nobody is there to answer a question.
    running.child.stdin?.end()
    await running.catch((error: { stdout?: string; stderr?: string }) => {
      const said = stripVTControlCharacters(`${error.stdout ?? ''}${error.stderr ?? ''}`).trim()
      throw new Refusal('failed', `Spec Kit did not install it: ${said || messageOf(error)}`)
    })
  }
}

async function stage(id: AddonId): Promise<void> {
  rmSync(stagingFolder(id), { recursive: true, force: true })
  mkdirSync(stagingFolder(id), { recursive: true })
  const staged = new WorkspaceFiles(realpathSync.native(stagingFolder(id)))
  for (const [file, text] of Object.entries(packageOf(id).files)) await staged.write(file, text)
}
