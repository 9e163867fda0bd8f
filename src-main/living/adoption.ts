import { ownedByAny, specPathFor, type Layout } from '@core/living/capability'
import type { NewEntry } from '@core/living/registry'
import { isMarkdown, parentOf } from '@core/paths'
import { Refusal } from '@core/refusal'
import type { Turn } from '../runs/turn'
import { promptNamed } from '../system/resources'
import type { WorkspaceFiles } from '../workspace/files'
import type { Workspace } from '../workspace/workspace'
import { capabilityNamed, catalogueOf } from './catalogue'
import { driftOf } from './drift'
import { projectFiles } from './orphans'

const AREA_DEPTH = 4
const LISTED_FILES = 200

export interface Area {
  path: string
  /** How many of its files no capability owns. */
  files: number
  /** The entry that it would get, in each layout. */
  entries: Record<Layout, Required<NewEntry>>
}

/** The folders that hold code which no capability owns. */
export function areasToAdopt(files: WorkspaceFiles): Area[] {
  const { capabilities } = catalogueOf(files, '')
  const isOwned = ownedByAny(capabilities)
  const counts = new Map<string, number>()
  for (const file of projectFiles(files, '')) {
    if (isMarkdown(file) || isOwned(file)) continue
    for (let folder = parentOf(file); folder; folder = parentOf(folder))
      counts.set(folder, (counts.get(folder) ?? 0) + 1)
  }
  const taken = new Set(capabilities.map(({ name }) => name))
  return [...counts]
    .filter(([path]) => path.split('/').length <= AREA_DEPTH)
    .sort(([a], [b]) => (`${a}/` < `${b}/` ? -1 : 1))
    .map(([path, count]) => {
      const parts = path.split('/').map(
        (part) =>
          part
            .toLowerCase()
            .match(/[\p{L}\p{N}]+/gu)
            ?.join('-') ?? 'area',
      )
      const names = parts.map((_part, index) => parts.slice(-index - 1).join('-'))
      const name = names.find((one) => !taken.has(one)) ?? `${parts.join('-')}-${taken.size}`
      taken.add(name)
      const entry = { name, match: [`${path}/**`] }
      const entryIn = (layout: Layout) => ({ ...entry, spec: specPathFor({ ...entry, project: '' }, layout) })
      return { path, files: count, entries: { central: entryIn('central'), colocated: entryIn('colocated') } }
    })
}

/** The agent drafts a spec for each entry that has none. Registering them is a person's step. */
export function adoptTurn(files: WorkspaceFiles, entries: Required<NewEntry>[]): Turn | null {
  const unwritten = () => entries.filter(({ spec }) => !files.readTextIfPresent(spec)?.trim())
  const wanted = unwritten()
  if (wanted.length === 0) return null
  const list = wanted.map(({ name, match, spec }) => `- ${name}: read ${match.join(', ')} and write ${spec}`)
  return {
    step: 'adopt',
    label: 'Adopt',
    prompt: promptNamed('living-adopt', { areas: list.join('\n') }),
    writable: wanted.map(({ spec }) => spec),
    missingOutput: () =>
      unwritten()
        .map(({ spec }) => `${spec} is not written`)
        .join(', and ') || null,
  }
}

/** The agent brings one living spec up to date with the files that drifted. */
export async function updateTurn(workspace: Workspace, name: string): Promise<Turn> {
  const { spec, name: capability } = capabilityNamed(workspace.files, name)
  const {
    capabilities: [drift],
    skipped: [skipped],
  } = await driftOf(workspace, { only: spec })
  if (!drift || drift.inSync)
    throw new Refusal('not-allowed', `${capability} has no drift to take in. ${skipped?.reason ?? ''}`.trim())
  const listed = drift.drifted.slice(0, LISTED_FILES).map(({ file }) => `- ${file}`)
  const more = drift.drifted.length - listed.length
  return {
    step: 'update-living-spec',
    label: `Update ${capability}`,
    prompt: promptNamed('living-update', {
      spec,
      commit: drift.commit,
      files: [
        ...listed,
        ...(more > 0 ? [`- and ${more} more, which \`specdesk living drift ${capability}\` lists`] : []),
      ].join('\n'),
    }),
    writable: [spec],
  }
}
