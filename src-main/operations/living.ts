import * as z from 'zod'
import { LAYOUTS, tierPath } from '@core/living/capability'
import { tidyPath } from '@core/living/glob'
import { isMarkdown } from '@core/paths'
import { Refusal } from '@core/refusal'
import { adoptTurn, areasToAdopt, updateTurn } from '../living/adoption'
import { allCapabilities, capabilityNamed, cataloguesOf } from '../living/catalogue'
import { driftOf, patchSince } from '../living/drift'
import { foldSpec, undoFold } from '../living/folding'
import { loadedBy, recordLoaded, requirementsFor } from '../living/loading'
import { orphansOf } from '../living/orphans'
import { FoldPlanner } from '../living/planner'
import { moveCapability, register as addToRegistry } from '../living/registration'
import { coverageFor, listLiving, summarize } from '../living/summaries'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

/** A capability, by its name or its spec's path. */
const capabilityName = z.string().min(1)
const path = z.string().min(1).transform(tidyPath)

export const list = operation({}, (_input, { files }) => listLiving(files))

/** Apart from the list, because it walks the whole folder. */
export const orphans = operation({}, (_input, { files }) =>
  cataloguesOf(files)
    .flatMap((catalogue) => orphansOf(files, catalogue))
    .map((orphan) => summarize(files, orphan)),
)

/** The requirements that govern some files. With a spec, they are added to what its record says it loaded. */
export const load = operation(
  { files: z.array(path).default([]), spec: specName.optional() },
  async ({ files: typed, spec }, workspace) => {
    const { files } = workspace
    const paths = typed.map((one) => files.relative(files.resolve(one)) ?? one)
    if (!spec && paths.length === 0) throw new Refusal('bad-input', 'Name at least one file, or a spec.')
    const unreadable = cataloguesOf(files)
      .find(({ state }) => state === 'unreadable')
      ?.problems.at(-1)
    if (unreadable) throw new Refusal('unreadable', unreadable.message)
    if (!spec) return requirementsFor(files, paths)
    const folder = specNamed(workspace, spec)
    if (paths.length === 0) return loadedBy(files, folder)
    const loaded = requirementsFor(files, paths, folder.project)
    await recordLoaded(workspace, folder, loaded)
    return loaded
  },
)

export const drift = operation(
  { capability: capabilityName.optional(), committed: z.boolean().optional() },
  ({ capability, committed }, workspace) =>
    driftOf(workspace, { only: capability && capabilityNamed(workspace.files, capability).spec, committed }),
)

export const driftPatch = operation(
  { commit: z.string().regex(/^[0-9a-f]+$/), file: path },
  ({ commit, file }, workspace) => patchSince(workspace, commit, file),
)

export const coverage = operation({ capability: capabilityName.optional() }, ({ capability }, { files }) =>
  (capability ? [capabilityNamed(files, capability)] : allCapabilities(files)).map((one) => {
    const requirements = coverageFor(files, one)
    const file = tierPath(one.spec, 'coverage')
    const counts = {
      total: requirements.length,
      covered: requirements.filter(({ covered }) => covered).length,
    }
    return {
      name: one.name,
      spec: one.spec,
      coverage: file,
      hasCoverage: files.stat(file) !== null,
      ...counts,
      requirements,
    }
  }),
)

export const move = operation(
  { capability: capabilityName, to: z.enum(LAYOUTS), spec: path.optional() },
  ({ capability, to, spec }, { files }) =>
    moveCapability(files, capabilityNamed(files, capability), to, spec),
)

const entrySchema = z.object({
  name: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u, 'use letters, digits and dashes, with no spaces'),
  match: z.array(path).min(1, 'name the files that it covers'),
  spec: path.refine(isMarkdown, 'must be a Markdown file'),
})

/** With no entries, it only turns living specs on. */
export const register = operation({ entries: z.array(entrySchema) }, ({ entries }, { files }) => {
  for (const { spec } of entries) files.resolve(spec)
  return addToRegistry(files, entries)
})

export const adoptable = operation({}, (_input, { files }) => areasToAdopt(files))

/** Has the agent draft the entries' specs. Null when they are all written already. */
export const adopt = operation({ entries: z.array(entrySchema).min(1) }, async ({ entries }, workspace) => {
  const turn = adoptTurn(workspace.files, entries)
  return turn && (await import('../runs/runs')).runsOf(workspace).startTurn(turn)
})

export const update = operation({ capability: capabilityName }, async ({ capability }, workspace) =>
  (await import('../runs/runs')).runsOf(workspace).startTurn(await updateTurn(workspace, capability)),
)

/** What a fold would do. */
export const previewFold = operation(
  { spec: specName, force: z.boolean().default(false) },
  async ({ spec, force }, workspace) =>
    (await new FoldPlanner(workspace).plan(specNamed(workspace, spec), force)).report,
)

export const fold = operation(
  { spec: specName, dryRun: z.boolean().default(false), force: z.boolean().default(false) },
  ({ spec, dryRun, force }, workspace) =>
    dryRun
      ? previewFold(workspace, { spec, force })
      : foldSpec(workspace, specNamed(workspace, spec), { force }),
)

export const unfold = operation({ spec: specName }, async ({ spec }, workspace) => ({
  spec: await undoFold(workspace, specNamed(workspace, spec)),
}))
