import { asShown } from '@core/trust/commands'
import { surveyFolder } from '../workspace/discovery'
import { knownProjects, unknownCommands } from '../workspace/trust'
import { Workspace } from '../workspace/workspace'
import { entryOf, idOf } from './ledger'

/** What the person would be agreeing to. A window asks before all that it starts, so it searches the folder only once. */
export function reviewTrust(workspace: Workspace) {
  const isFirst = entryOf(workspace) === undefined
  const isThorough = isFirst || !workspace.options.hasWindow
  const found = isThorough ? surveyFolder(workspace.files).projects : []
  const projects = [...new Set([...found, ...knownProjects(workspace)])].filter(Boolean)
  // Apart from `--trust`, which lasts for one call.
  const commands = unknownCommands(new Workspace(workspace.root), projects).map((command) => ({
    id: idOf(command),
    source: asShown(command.source),
    text: asShown(command.text),
  }))
  return { root: workspace.root, isFirst, projects, commands }
}
