import { Refusal } from '@core/refusal'
import { PROVIDER_LAYOUTS } from '@core/steering/layouts'
import { isSettingsFile } from '@core/steering/settings-summary'
import { leavesOf, type SteeringFile } from '@core/steering/tree'
import type { WorkspaceFiles } from '../workspace/files'
import type { Workspace } from '../workspace/workspace'
import { userNodes } from './providers'
import { homeFiles } from './shelf'

export const filesHolding = ({ files }: Workspace, { scope, path }: SteeringFile): WorkspaceFiles =>
  scope === 'project' ? files : userFiles(path)

/** Of the home folder, only the files that the view lists can be reached, and nothing in a repository adds to them. */
export function userFiles(path: string): WorkspaceFiles {
  const isListed = PROVIDER_LAYOUTS.some((provider) =>
    leavesOf(userNodes(provider)).some(({ file }) => file?.path === path),
  )
  if (isListed) return homeFiles()
  throw new Refusal('outside-folder', `~/${path} is not one of an AI CLI's steering files.`)
}

/** By where a link leads too, so that a settings file cannot be shown under a document's name. */
export const holdsSecrets = (files: WorkspaceFiles, path: string): boolean =>
  isSettingsFile(path) || isSettingsFile(files.relative(files.resolve(path)) ?? '')
