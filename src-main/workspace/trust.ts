import { joinPath } from '@core/paths'
import type { NamedCommand } from '@core/trust/commands'
import { worktreeFolder } from '@core/worktrees/worktree'
import { orElse } from '../system/errors'
import { folderCommands, projectCommands } from '../trust/folder-commands'
import { gitCommandsIn } from '../trust/git-commands'
import { entryOf, extend, idOf, requireKnown, unknownAmong } from '../trust/ledger'
import { worktreesIn } from '../worktrees/registry'
import { perWorkspace, type Workspace } from './workspace'

export { isTrusted } from '../trust/git-commands'

/** The projects that work was asked for in, so that one which is new is among those that the person is shown. */
const visited = perWorkspace(() => Object.assign(new Set<string>(), { dispose: () => undefined }))

/** Refuses unless the person has agreed to every command that the folder, and this project in it, names now. */
export function requireTrust(workspace: Workspace, project = ''): void {
  visited(workspace).add(project)
  requireKnown(workspace, () => unknownCommands(workspace, [project]))
}

/** Every project that can be named without a search of the folder. */
export const knownProjects = (workspace: Workspace): string[] => [
  ...(entryOf(workspace)?.projects ?? []),
  ...visited(workspace),
  ...worktreesIn(workspace.files).map(({ name, project }) => joinPath(worktreeFolder(name), project)),
]

/** Each once, though several files may name it. */
export function unknownCommands(workspace: Workspace, projects: string[]): NamedCommand[] {
  const unknown = commandsByPlace(workspace, projects).flatMap(([place, commands]) =>
    unknownAmong(workspace, place, commands),
  )
  const seen = new Set<string>()
  return unknown.filter((command) => !seen.has(idOf(command)) && seen.add(idOf(command)))
}

/** Makes a change that the person asked for. What it adds to `file` needs no further yes; what was there still does. */
export async function asPersonsOwn<Result>(
  workspace: Workspace,
  file: string,
  change: () => Promise<Result>,
  project = '',
): Promise<Result> {
  const commands = () => commandsByPlace(workspace, [project]).flatMap(([, found]) => found)
  const before = new Set(commands().map(idOf))
  const result = await change()
  const added = commands().filter(({ source }) => source.includes(file))
  extend(
    workspace,
    added.map(idOf).filter((id) => !before.has(id)),
  )
  return result
}

function commandsByPlace(workspace: Workspace, projects: string[]): [string, NamedCommand[]][] {
  const { files, root } = workspace
  return [...new Set(['', ...projects])].map((project) => [
    project,
    [
      ...(project === '' ? folderCommands(workspace) : []),
      ...projectCommands(workspace, project),
      ...gitCommandsIn(
        workspace,
        orElse(() => files.resolve(project), root),
      ),
    ],
  ])
}
