import * as z from 'zod'
import { ADDON_IDS, SETUP_IDS, setupCommand } from '@core/addons/catalogue'
import { install as installAddon, installationOf } from '../addons/installation'
import { setupOf } from '../addons/setup'
import { requirePerson } from '../workspace/agent-guard'
import { asPersonsOwn, requireTrust } from '../workspace/trust'
import { operation } from './operation'

const project = z.string().default('')
const addon = { project, id: z.enum(ADDON_IDS) }

export const describe = operation({ project }, (input, workspace) => setupOf(workspace, input.project))

export const preview = operation(addon, (input, { files }) => installationOf(files, input.project, input.id))

export const install = operation(addon, (input, workspace) => {
  requirePerson('install an add-on')
  const change = () => installAddon(workspace, input.project, input.id)
  return asPersonsOwn(workspace, '.specify/extensions.yml', change, input.project)
})

/** Runs one of Spec Kit's own installers where the person can answer it: in a new shell, or in the caller's terminal. */
export const setUp = operation({ project, id: z.enum(SETUP_IDS) }, async (input, workspace) => {
  requirePerson('set up Spec Kit')
  requireTrust(workspace)
  const line = setupCommand(input.id, await setupOf(workspace, input.project))
  if (!workspace.options.hasWindow) {
    const { spawnSync } = await import('node:child_process')
    const { status } = spawnSync(line, {
      shell: true,
      stdio: 'inherit',
      cwd: workspace.files.resolve(input.project),
    })
    return { shell: null, failed: status !== 0 }
  }
  const [{ shellsOf }, { terminalsOf }] = await Promise.all([
    import('../agents/shells'),
    import('../agents/terminals'),
  ])
  const shell = await shellsOf(workspace).open(input.project)
  terminalsOf(workspace).get(shell.id).write(`${line}\r`)
  return { shell, failed: false }
})
