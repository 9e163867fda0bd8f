import { readFileSync } from 'node:fs'
import { joinPath, relativeTo } from '@core/paths'
import { isStage } from '@core/record/status'
import { placeComments } from '@core/review/placement'
import { fillPrompt, reviewNotes } from '@core/runs/prompt'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { SPEC_KIT } from '@core/workflows/formats'
import { livingNotes } from '../living/step-notes'
import { resourcePath } from '../system/locations'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import type { Reader } from './turn'

const template = (name: string) => readFileSync(resourcePath('prompts', `${name}.md`), 'utf8')

/** The words that call on the project's own Spec Kit command for a step, or null where it has none. */
function installedCommand(
  workspace: Workspace,
  { provider, headless }: Reader,
  folder: SpecFolder,
  step: string,
) {
  if (folder.format.id !== SPEC_KIT.id) return null
  const has = (file: string) => workspace.files.stat(joinPath(folder.project, file))
  const installed = provider.installedCommands(step).find(({ file }) => has(file))
  const isExpanded = !(headless && provider.kind === 'cli' && provider.commandsNeedTerminal)
  if (installed && !(installed.command && isExpanded))
    return `Follow the instructions in ${installed.file}, with this input:`

  const { commandFormat } = readSettings(workspace).settings
  if (commandFormat === 'auto') return installed?.command ?? null
  // A person who names the spelling may have the commands where we do not look.
  if (!installed && !(isExpanded && has(SPEC_KIT.marker))) return null
  const sigil = (installed ?? provider.installedCommands(step)[0])?.command.charAt(0) ?? '/'
  return `${sigil}speckit${commandFormat === 'dot' ? '.' : '-'}${step}`
}

/** The project's own Spec Kit command for the step where it has one, and otherwise Specdesk's prompt. */
export function stepPrompt(workspace: Workspace, reader: Reader, folder: SpecFolder, step: string): string {
  const command = installedCommand(workspace, reader, folder, step)
  const { record, title, steps } = describeSpec(folder)
  const request = record?.request ?? title
  const spec = relativeTo(folder.project, folder.path)
  // An editor's agent has no `specdesk` of ours on its PATH.
  const records =
    readSettings(workspace).settings.aiContextInstructions && reader.provider.kind !== 'hand-off'
  return fillPrompt(template(command ? 'installed-command' : step), {
    ...Object.fromEntries(steps.map(({ name, file, expectedFile }) => [name, file ?? expectedFile ?? ''])),
    spec,
    request,
    command: `${command} ${step === 'specify' ? request : spec}`,
    preamble: records
      ? fillPrompt(template('preamble'), { spec: /^[\w./-]+$/.test(spec) ? spec : JSON.stringify(spec) })
      : '',
    notes: [isStage(step) && livingNotes(workspace.files, folder, step), reviewNotes(placeComments(folder))]
      .filter(Boolean)
      .join('\n\n'),
  })
}
