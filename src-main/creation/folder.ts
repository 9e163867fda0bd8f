import { mkdirSync } from 'node:fs'
import { joinPath, nameOf } from '@core/paths'
import { outcomeOf } from '@core/refusal'
import { newFolderName, timestampedName, unnumberedName } from '@core/specs/naming'
import { SPEC_KIT, type Format } from '@core/workflows/formats'
import { withFileLock } from '../system/file-lock'
import { git } from '../workspace/git'
import { jsonObjectIn } from '../workspace/json-object'
import type { Workspace } from '../workspace/workspace'
import type { Project } from './projects'

/** Makes a new spec's folder, named as its format's own tool would, and gives its path. */
export async function makeSpecFolder(
  workspace: Workspace,
  project: Project,
  format: Format,
  description: string,
): Promise<string> {
  const { files } = workspace
  const container = joinPath(project.path, format.containers[0])
  const branches = format === SPEC_KIT ? await branchesThatCount(workspace, project.path) : []
  // So that two callers cannot get the same number.
  return withFileLock(files.resolve(container), () => {
    const siblings = format.containers.flatMap((folder) => files.list(joinPath(project.path, folder)))
    const taken = [...siblings.map(({ name }) => name), ...project.specs.map(nameOf), ...branches]
    const name =
      format !== SPEC_KIT
        ? unnumberedName(taken, description)
        : usesTimestamps(workspace, project.path)
          ? timestampedName(taken, description, new Date())
          : newFolderName(taken, description)
    const path = joinPath(container, name)
    mkdirSync(files.resolve(container), { recursive: true })
    mkdirSync(files.resolve(path))
    return path
  })
}

function usesTimestamps({ files }: Workspace, project: string): boolean {
  const options = jsonObjectIn(files, joinPath(project, '.specify/init-options.json'))
  return (options.feature_numbering ?? options.branch_numbering) === 'timestamp'
}

/** Spec Kit's git extension counts branches too. Without trust or a repository there are none to count. */
async function branchesThatCount(workspace: Workspace, project: string): Promise<string[]> {
  if (!workspace.files.stat(joinPath(project, '.specify/extensions/git'))) return []
  const refs = await outcomeOf(() =>
    git(workspace, ['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes']),
  )
  return refs.ok ? refs.value.split('\n').map(nameOf) : []
}
