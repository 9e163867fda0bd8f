import { describeSpec, summaryOf } from '@core/specs/describe'
import { findSpec } from '@core/specs/lookup'
import type { SpecFolder, SpecLocation, SpecSummary } from '@core/specs/spec'
import { messageOf } from '@core/refusal'
import { discoverSpecs, specContaining } from './discovery'
import type { WorkspaceFiles } from './files'
import { openSpecFolder } from './spec-folders'
import type { Workspace } from './workspace'

/** The spec that a path, a folder name or a unique number names. */
export function specNamed({ files }: Workspace, name: string): SpecFolder {
  const path = files.stat(name) && files.relative(files.resolve(name))
  const location = path ? specContaining(path) : null
  return (location && openSpecFolder(files, location)) ?? findSpec(allSpecFolders(files), name)
}

/** Like `openSpecFolder`, but a folder that cannot be read stays in the list and says why. */
export function openForListing(files: WorkspaceFiles, location: SpecLocation): SpecFolder | null {
  try {
    return openSpecFolder(files, location)
  } catch (error) {
    return {
      ...location,
      files: [],
      read: () => '',
      problem: `${location.path} cannot be read: ${messageOf(error)}`,
    }
  }
}

export const summarize = (folder: SpecFolder): SpecSummary => summaryOf(describeSpec(folder))

export const allSpecFolders = (files: WorkspaceFiles): SpecFolder[] =>
  discoverSpecs(files).flatMap((location) => openForListing(files, location) ?? [])
