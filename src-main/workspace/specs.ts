import { resolve } from 'node:path'
import { isWithin } from '@core/paths'
import { requireOpen } from '@core/record/status'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import { findSpec } from '@core/specs/lookup'
import type { SpecFolder, SpecLocation } from '@core/specs/spec'
import { discoverSpecs, surveyFolder } from './discovery'
import type { WorkspaceFiles } from './files'
import { openForListing } from './spec-folders'
import type { Workspace } from './workspace'

/** The spec that a path, a folder name or a unique number names. */
export function specNamed({ files }: Workspace, name: string): SpecFolder {
  const typed = name.replaceAll('\\', '/')
  const location = (files.stat(typed) && specAt(files, typed)) ?? findSpec(discoverSpecs(files), name)
  const folder = openForListing(files, location)
  if (folder) return folder
  throw new Refusal('not-found', `${location.path} holds no documents any more.`)
}

/** The same, for a change that a completed or archived spec does not take. */
export function activeSpecNamed(workspace: Workspace, name: string): SpecFolder {
  const folder = specNamed(workspace, name)
  requireOpen(describeSpec(folder).status)
  return folder
}

/** The spec that holds a path, under the name that the list gives it. */
export function specAt(files: WorkspaceFiles, path: string): SpecLocation | null {
  const names = [files.resolve(path), resolve(files.root, path)].flatMap((one) => files.relative(one) || [])
  for (const name of new Set(names)) {
    const found = surveyFolder(files, name).specs.find((spec) => isWithin(spec.path, name))
    if (found) return found
  }
  return null
}

export const allSpecFolders = (files: WorkspaceFiles, locations = discoverSpecs(files)): SpecFolder[] =>
  locations.flatMap((location) => openForListing(files, location) ?? [])
