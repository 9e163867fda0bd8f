import { capabilitiesFor, tierPath, type Capability } from '@core/living/capability'
import { tidyPath } from '@core/living/glob'
import { requirementsTouching, type LivingRequirement } from '@core/living/living-spec'
import { recordedIn, withRecorded } from '@core/living/recorded'
import { isWithin, joinPath, relativeTo } from '@core/paths'
import { parseRecord, RECORD_FILE } from '@core/record/stored'
import type { SpecFolder } from '@core/specs/spec'
import type { WorkspaceFiles } from '../workspace/files'
import { updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import { allCapabilities, catalogueOf, livingSpecOf, withFiles } from './catalogue'

export interface Loaded {
  name: string
  spec: string
  /** Its rules or architecture, where it has them. */
  tiers: string[]
  requirements: Pick<LivingRequirement, 'name' | 'line' | 'text'>[]
}

function loadedOf(
  files: WorkspaceFiles,
  { name, spec }: Capability,
  requirements: LivingRequirement[],
): Loaded {
  return {
    name,
    spec,
    tiers: [tierPath(spec, 'arch'), tierPath(spec, 'rules')].filter((path) => files.stat(path)),
    requirements: requirements.map(({ name, line, text }) => ({ name, line, text })),
  }
}

/** The requirements that govern some files, such as a worker's, with the most specific capability first. */
export function requirementsFor(files: WorkspaceFiles, paths: string[], project?: string): Loaded[] {
  const wanted = paths.map(tidyPath)
  const capabilities =
    project === undefined ? allCapabilities(files) : catalogueOf(files, project).capabilities
  return capabilitiesFor(
    capabilities.map((one) => withFiles(files, one)),
    wanted,
  ).map((capability) => {
    const own = wanted
      .filter((path) => isWithin(capability.project, path))
      .map((path) => relativeTo(capability.project, path))
    return loadedOf(
      files,
      capability,
      requirementsTouching(livingSpecOf(files, capability).requirements, own),
    )
  })
}

/** Adds what was loaded to a feature's record, for its later steps. */
export async function recordLoaded(
  workspace: Workspace,
  folder: SpecFolder,
  loaded: Loaded[],
): Promise<void> {
  if (loaded.length === 0) return
  await updateRecord(workspace, folder, (record) => {
    const before = recordedIn(record)
    const headings = new Map(Object.entries(before.loadedRequirements))
    for (const { name, requirements } of loaded) {
      const readWhole = before.loaded.includes(name) && !headings.has(name)
      if (!readWhole)
        headings.set(name, [
          ...new Set([...(headings.get(name) ?? []), ...requirements.map((one) => one.name)]),
        ])
    }
    const names = [...new Set([...before.loaded, ...loaded.map(({ name }) => name)])]
    return withRecorded(record, { loaded: names, loadedRequirements: Object.fromEntries(headings) })
  })
}

/** What a feature's record says was loaded, as it reads today. */
export function loadedBy(files: WorkspaceFiles, folder: SpecFolder): Loaded[] {
  const { capabilities } = catalogueOf(files, folder.project)
  // From the disk, because loading may have made the record since the folder was listed.
  const path = joinPath(folder.path, RECORD_FILE)
  const text = capabilities.length > 0 ? files.readTextIfPresent(path) : null
  const { loaded, loadedRequirements } = recordedIn(text === null ? null : parseRecord(text, path))
  return loaded.flatMap((name) => {
    const capability = capabilities.find((one) => one.name === name)
    if (!capability) return []
    const { requirements } = livingSpecOf(files, capability)
    return loadedOf(
      files,
      capability,
      requirements.filter((one) => loadedRequirements[name]?.includes(one.name) ?? true),
    )
  })
}
