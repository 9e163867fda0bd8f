import { ADDON_IDS, type SpecKitSetup } from '@core/addons/catalogue'
import { joinPath } from '@core/paths'
import { textOf } from '@core/record/stored'
import { findPrograms } from '../agents/environment'
import { hasSpecKit } from '../workspace/current-feature'
import { jsonObjectIn } from '../workspace/json-object'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import { installationOf } from './installation'

/** Read from the files: nothing runs in the project. */
export async function setupOf(workspace: Workspace, project: string): Promise<SpecKitSetup> {
  const { files } = workspace
  const pathOf = (file: string) => joinPath(project, '.specify', file)
  const objectIn = (file: string) => jsonObjectIn(files, pathOf(file))
  const [options, state] = [objectIn('init-options.json'), objectIn('integration.json')]
  const settings: Record<string, unknown> = readSettings(workspace).settings
  const workflow = files.stat(pathOf('companion.yml')) ? 'companion' : settings.defaultWorkflow
  const [program] = await findPrograms(['specify'])
  return {
    hasProgram: Boolean(program),
    initialised: hasSpecKit(files, project),
    version: textOf(state.version ?? options.speckit_version) ?? null,
    integration:
      textOf(state.default_integration ?? state.integration ?? options.integration ?? options.ai) ?? null,
    hasCompanion: files.stat(pathOf('extensions/companion/extension.yml')) !== null,
    expects: workflow === 'speckit' || workflow === 'companion' ? workflow : null,
    addons: Object.fromEntries(
      ADDON_IDS.map((id) => [id, installationOf(files, project, id).state]),
    ) as SpecKitSetup['addons'],
  }
}
