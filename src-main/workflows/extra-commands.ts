import { relativeTo } from '@core/paths'
import { messageOf } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { commandFromSetting, commandText, type ExtraCommand } from '@core/workflows/companion-settings'
import type { Reader } from '../runs/turn'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import { workflowOf } from './catalogue'
import { commandFor } from './commands'

/** The `customCommands` setting. A bad entry is named, and the rest still load. */
export function customCommandsIn(workspace: Workspace): { commands: ExtraCommand[]; problems: string[] } {
  const problems: string[] = []
  const commands = readSettings(workspace).settings.customCommands.flatMap((value, index) => {
    try {
      return [commandFromSetting(value)]
    } catch (error) {
      problems.push(`Command ${index + 1} in customCommands is ignored. ${messageOf(error)}`)
      return []
    }
  })
  return { commands, problems }
}

/** The buttons of a spec's workflow, then the custom commands, each with what it would send. */
export function extraCommandsOf(
  workspace: Workspace,
  folder: SpecFolder,
): (ExtraCommand & { text: string })[] {
  const buttons = (workflowOf(workspace, folder).buttons ?? []).map(({ node, ...button }) => ({
    ...button,
    on: node,
    takesFolder: true,
    asksFirst: false,
  }))
  const spec = relativeTo(folder.project, folder.path)
  return [...buttons, ...customCommandsIn(workspace).commands].map((one) => ({
    ...one,
    text: commandText(one, spec),
  }))
}

/** The text, with its leading command spelled as the project has it installed for this reader. */
export const asInstalled = (workspace: Workspace, reader: Reader, folder: SpecFolder, text: string): string =>
  text.replace(
    /^\/([\w.:-]+)(?=\s|$)/,
    (typed, name: string) => commandFor(workspace, reader, folder, [name])?.text ?? typed,
  )
