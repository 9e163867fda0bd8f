import { TIERS, tierPath, titleFromName, type Capability } from '@core/living/capability'
import { coverageOf, type RequirementCoverage } from '@core/living/coverage'
import type { LivingSpec } from '@core/living/living-spec'
import type { CapabilitySummary, LivingList } from '@core/living/reports'
import { joinPath, resolveLink } from '@core/paths'
import { messageOf } from '@core/refusal'
import type { WorkspaceFiles } from '../workspace/files'
import { cataloguesOf, livingSpecOf } from './catalogue'

export function listLiving(files: WorkspaceFiles): LivingList {
  const catalogues = cataloguesOf(files)
  const [{ state, registry }] = catalogues
  return {
    state,
    layout: registry.layout,
    capabilities: catalogues
      .flatMap(({ capabilities }) => capabilities.map((capability) => summarize(files, capability)))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
    problems: catalogues.flatMap(({ problems }) => problems.map(({ message }) => message)),
  }
}

export function summarize(files: WorkspaceFiles, capability: Capability): CapabilitySummary {
  const tiers = TIERS.map((tier) => ({ ...tier, path: tierPath(capability.spec, tier.id) }))
  const summary: CapabilitySummary = {
    ...capability,
    title: titleFromName(capability.name),
    exists: files.stat(capability.spec) !== null,
    draft: false,
    requirements: 0,
    scenarios: 0,
    tiers: tiers.filter(({ path }) => files.stat(path)),
    coverage: null,
    problem: null,
  }
  try {
    const spec = livingSpecOf(files, capability)
    const rows = summary.tiers.some(({ id }) => id === 'coverage')
      ? coverageFor(files, capability, spec)
      : null
    return {
      ...summary,
      title: spec.title ?? summary.title,
      draft: spec.draft,
      requirements: spec.requirements.length,
      scenarios: spec.requirements.flatMap(({ scenarios }) => scenarios).length,
      coverage: rows && { covered: rows.filter(({ covered }) => covered).length, total: rows.length },
    }
  } catch (error) {
    return { ...summary, problem: messageOf(error) }
  }
}

/** A test's path starts at the project, or else at the coverage file. */
export function coverageFor(
  files: WorkspaceFiles,
  capability: Capability,
  spec: LivingSpec = livingSpecOf(files, capability),
): RequirementCoverage[] {
  const coverage = tierPath(capability.spec, 'coverage')
  return coverageOf(spec.requirements, files.readTextIfPresent(coverage) ?? '', (path, name) =>
    [joinPath(capability.project, path), resolveLink(coverage, path)].some(
      (file) =>
        file !== null && files.stat(file)?.isFile() && (!name || files.readBytes(file).includes(name)),
    ),
  )
}
