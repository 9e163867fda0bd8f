import { addTo, memoized } from '@core/groups'
import { capabilitiesFor, type Capability } from '@core/living/capability'
import type { Fault } from '@core/living/delta'
import { foldDelta } from '@core/living/fold'
import { quoted } from '@core/living/living-spec'
import { recordedIn } from '@core/living/recorded'
import type { CapabilityFold, FoldReport } from '@core/living/reports'
import { isMarkdown, joinPath, nameOf } from '@core/paths'
import { messageOf, outcomeOf } from '@core/refusal'
import { storedRecordOf, summarize } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { paced } from '../system/pace'
import { filesOnBranch } from '../workspace/git-queries'
import { specMemory } from '../workspace/spec-memory'
import { eachSpecFolder } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'
import { catalogueOf, type Catalogue } from './catalogue'
import {
  changeSettings,
  deltasOf,
  isArchivedChange,
  isOpenSpecChange,
  openSpecTarget,
  type FeatureDelta,
} from './deltas'
import type { Edit } from './edits'
import { orphansOf } from './orphans'
import { deltaDigest, pinBases, refoldFaults, staleFaults } from './staleness'
import { foldStateOf } from './state'

export interface FoldPlan {
  report: FoldReport
  edits: Edit[]
  /** Where the deltas that name no capability go. */
  unmarked?: string
  /** Of each capability's delta. */
  digests?: Map<string | undefined, string>
}

interface Routed {
  delta: FeatureDelta
  capability?: Capability
}

/** A spec's delta for one living spec. Whether the spec is still open takes long to read, and is seldom asked. */
interface Unfolded extends Required<Routed> {
  path: string
  isOpen: () => boolean
}

/** Every fold looks through all the specs for overlaps. */
const rememberedDeltas = specMemory(deltasOf)

/** Works out folds without writing to the folder. It reads each thing once, so make a new one after a write. */
export class FoldPlanner {
  private readonly catalogues = new Map<string, Catalogue>()
  private branchFiles?: Promise<string[]>
  private all?: Promise<Map<string, Unfolded[]>>
  private readonly orphansIn = memoized((catalogue: Catalogue) => orphansOf(this.workspace.files, catalogue))

  constructor(private readonly workspace: Workspace) {}

  /** With `force`, a requirement that changed since its delta is overwritten. */
  async plan(folder: SpecFolder, force = false): Promise<FoldPlan> {
    const { files } = this.workspace
    const canUndo = foldStateOf(this.workspace, folder.path).read().fold !== undefined
    const report: FoldReport = {
      spec: folder.path,
      capabilities: [],
      archive: null,
      blocked: null,
      written: false,
      canUndo,
    }
    const edits: Edit[] = []
    if (isArchivedChange(folder)) return { report, edits }

    const routed = await this.route(folder)
    for (const one of routed) report.capabilities.push(await this.foldOne(folder, one, force, edits))
    if (!isOpenSpecChange(folder)) {
      const hasUnmarked = deltasOf(folder).some(({ capability }) => capability === null)
      const digests = new Map(routed.map(({ capability, delta }) => [capability?.name, deltaDigest(delta)]))
      return {
        report,
        edits,
        digests,
        unmarked: hasUnmarked ? (await this.defaultTarget(folder))?.name : undefined,
      }
    }

    const archive = archivePath(folder)
    const refused = report.capabilities.filter(({ state }) => state === 'refused').map(({ name }) => name)
    if (refused.length > 0)
      report.blocked = `OpenSpec archives a change whole, and ${quoted(refused)} is refused.`
    else if (files.stat(archive)) report.blocked = `${archive} exists already.`
    else if (changeSettings(files, folder).skip && routed.length > 0)
      report.blocked = '.openspec.yaml says skip_specs, but the change has deltas. Remove one or the other.'
    return {
      report: { ...report, archive },
      edits: report.blocked ? [] : [...edits, { from: folder.path, to: archive }],
    }
  }

  /** The deltas of all specs, by the path of their living spec. */
  private allDeltas(): Promise<Map<string, Unfolded[]>> {
    return (this.all ??= this.readAllDeltas())
  }

  private async readAllDeltas(): Promise<Map<string, Unfolded[]>> {
    const all = new Map<string, Unfolded[]>()
    const deltasIn = rememberedDeltas(this.workspace)
    for await (const folder of eachSpecFolder(this.workspace)) {
      // One that cannot be read says so in its own fold.
      const routed = await outcomeOf(() =>
        isArchivedChange(folder) ? [] : this.route(folder, deltasIn(folder)),
      )
      let open: boolean | undefined
      const isOpen = () => (open ??= isOpenSpecChange(folder) || summarize(folder).group === 'active')
      for (const { delta, capability } of routed.ok ? routed.value : [])
        if (capability) addTo(all, capability.spec, { delta, capability, path: folder.path, isOpen })
    }
    return all
  }

  /** Before a fold changes these files, notes how the other open specs' requirements in them read. */
  async pinOthers(paths: string[]): Promise<void> {
    const all = await this.allDeltas()
    for await (const { path, delta, capability, isOpen } of paced(
      paths.flatMap((one) => all.get(one) ?? []),
    )) {
      if (!isOpen()) continue
      const { changes } = foldDelta(
        this.workspace.files.readTextIfPresent(capability.spec),
        delta,
        capability,
      )
      pinBases(this.workspace, { spec: path, delta, capability, changes })
    }
  }

  private async foldOne(
    folder: SpecFolder,
    { delta, capability }: Routed,
    force: boolean,
    edits: Edit[],
  ): Promise<CapabilityFold> {
    const name = capability?.name ?? delta.capability ?? 'No capability named'
    const refused = (faults: Fault[], spec: string | null = null): CapabilityFold => ({
      name,
      spec,
      source: delta.source,
      state: 'refused',
      changes: [],
      faults,
      overlaps: [],
    })
    if (!capability)
      return refused(isOpenSpecChange(folder) ? delta.faults : [this.unknown(folder, delta), ...delta.faults])
    const { spec } = capability
    try {
      const before = this.workspace.files.readTextIfPresent(spec)
      const { text: after, changes, faults } = foldDelta(before, delta, capability)
      if (!force)
        faults.push(...(await staleFaults(this.workspace, { spec: folder.path, delta, capability, changes })))
      if (!force && faults.length === 0 && after !== before && !isOpenSpecChange(folder))
        faults.push(...refoldFaults(recordedIn(storedRecordOf(folder)), name, delta))
      const state = faults.length > 0 ? 'refused' : after === before ? 'unchanged' : 'changed'
      if (state === 'changed') edits.push({ path: spec, before, after })
      const overlaps = state === 'unchanged' ? [] : await this.overlaps(folder, delta, spec)
      return { ...refused(faults, spec), state, changes, overlaps }
    } catch (error) {
      return refused([{ code: 'unreadable', line: delta.line, message: messageOf(error) }], spec)
    }
  }

  private async overlaps(
    folder: SpecFolder,
    delta: FeatureDelta,
    spec: string,
  ): Promise<CapabilityFold['overlaps']> {
    const overlaps: CapabilityFold['overlaps'] = []
    for await (const other of paced((await this.allDeltas()).get(spec) ?? [])) {
      const names = new Set(other.delta.operations.flatMap(({ name, to }) => [name, to ?? name]))
      const shared = delta.operations.filter(({ name, to }) => names.has(name) || names.has(to ?? name))
      if (other.path !== folder.path && shared.length > 0 && other.isOpen())
        overlaps.push(...shared.map(({ name, line }) => ({ requirement: name, line, spec: other.path })))
    }
    return overlaps
  }

  /** Each delta with its capability. Two for one capability become one. */
  private async route(folder: SpecFolder, deltas = deltasOf(folder)): Promise<Routed[]> {
    if (deltas.length === 0) return []
    const { files } = this.workspace
    if (isOpenSpecChange(folder)) {
      const isPlaced = ({ faults }: FeatureDelta) => faults[0]?.code !== 'misplaced-delta'
      return deltas.map((delta) => ({
        delta,
        capability: isPlaced(delta) ? openSpecTarget(files, folder, delta) : undefined,
      }))
    }
    const routed: Routed[] = []
    for (const delta of deltas) {
      const capability =
        delta.capability === null ? await this.defaultTarget(folder) : this.named(folder, delta.capability)
      const same = capability && routed.find((other) => other.capability?.spec === capability.spec)
      if (same) same.delta = joined(same.delta, delta)
      else routed.push({ delta, capability })
    }
    return routed
  }

  private catalogue({ project }: SpecFolder): Catalogue {
    const catalogue = this.catalogues.get(project) ?? catalogueOf(this.workspace.files, project)
    this.catalogues.set(project, catalogue)
    return catalogue
  }

  private named(folder: SpecFolder, wanted: string): Capability | undefined {
    const catalogue = this.catalogue(folder)
    const isWanted = ({ name, dialect }: Capability) => name === wanted && dialect === 'companion'
    return catalogue.capabilities.find(isWanted) ?? this.orphansIn(catalogue).find(isWanted)
  }

  /** Where it went before, else the only capability that it loaded, else the closest to the branch's changes. */
  private async defaultTarget(folder: SpecFolder): Promise<Capability | undefined> {
    const { unmarked, loaded, synced } = recordedIn(storedRecordOf(folder))
    const known = unmarked ?? [synced, loaded].find((names) => names.length === 1)?.[0]
    if (known) return this.named(folder, known)
    const changed = await (this.branchFiles ??= filesOnBranch(this.workspace))
    const candidates = this.catalogue(folder).capabilities.filter(({ dialect }) => dialect === 'companion')
    return capabilitiesFor(
      candidates,
      changed.filter((file) => !isMarkdown(file)),
    )[0]
  }

  private unknown(folder: SpecFolder, { capability, line }: FeatureDelta): Fault {
    const { state, problems } = this.catalogue(folder)
    const reasons = {
      unreadable: problems.at(-1)?.message ?? '',
      absent: 'This project has no living-specs.yml. Set up living specs first.',
      off: 'Living specs are turned off in living-specs.yml.',
      on: capability
        ? `The registry has no capability ${quoted([capability])}. Register it, or correct the name.`
        : 'The delta names no capability, and no changed file points to one. Put `<!-- capability: name -->` under its heading.',
    }
    return { code: state === 'on' ? 'unknown-capability' : 'living-specs-off', line, message: reasons[state] }
  }
}

const joined = (first: FeatureDelta, { operations, faults }: FeatureDelta): FeatureDelta => ({
  ...first,
  operations: [...first.operations, ...operations],
  faults: [...first.faults, ...faults],
})

function archivePath({ project, path }: SpecFolder): string {
  const id = nameOf(path)
  const now = new Date()
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  )
  return joinPath(
    project,
    'openspec/changes/archive',
    /^\d{4}-\d\d-\d\d-/.test(id) ? id : [...today, id].join('-'),
  )
}
