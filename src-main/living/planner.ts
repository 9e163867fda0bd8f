import { capabilitiesFor, type Capability } from '@core/living/capability'
import type { Fault } from '@core/living/delta'
import { foldDelta } from '@core/living/fold'
import { quoted } from '@core/living/living-spec'
import { recordedIn } from '@core/living/recorded'
import type { CapabilityFold, FoldReport } from '@core/living/reports'
import { isMarkdown, joinPath, nameOf } from '@core/paths'
import { messageOf, outcomeOf } from '@core/refusal'
import { describeSpec, storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { filesOnBranch } from '../workspace/git-queries'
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

interface Unfolded {
  folder: SpecFolder
  routed: Routed[]
}

/** Works out folds without writing to the folder. It reads each thing once, so make a new one after a write. */
export class FoldPlanner {
  private readonly catalogues = new Map<string, Catalogue>()
  private branchFiles?: Promise<string[]>
  private open?: Promise<Unfolded[]>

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

  /** The specs that are still open and hold deltas. */
  private openSpecs(): Promise<Unfolded[]> {
    return (this.open ??= this.readOpenSpecs())
  }

  private async readOpenSpecs(): Promise<Unfolded[]> {
    const open: Unfolded[] = []
    for await (const folder of eachSpecFolder(this.workspace)) {
      const isOpen = () => isOpenSpecChange(folder) || describeSpec(folder).group === 'active'
      // One that cannot be read says so in its own fold.
      const routed = await outcomeOf(() =>
        !isArchivedChange(folder) && deltasOf(folder).length > 0 && isOpen() ? this.route(folder) : [],
      )
      if (routed.ok && routed.value.length > 0) open.push({ folder, routed: routed.value })
    }
    return open
  }

  /** Before a fold changes these files, notes how the other open specs' requirements in them read. */
  async pinOthers(paths: string[]): Promise<void> {
    for (const { folder, routed } of await this.openSpecs()) {
      for (const { delta, capability } of routed) {
        if (!capability || !paths.includes(capability.spec)) continue
        const { changes } = foldDelta(
          this.workspace.files.readTextIfPresent(capability.spec),
          delta,
          capability,
        )
        pinBases(this.workspace, { spec: folder.path, delta, capability, changes })
      }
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
    const others = (await this.openSpecs()).filter((other) => other.folder.path !== folder.path)
    return others.flatMap((other) => {
      const theirs = other.routed
        .filter(({ capability }) => capability?.spec === spec)
        .flatMap((one) => one.delta.operations)
      const names = new Set(theirs.flatMap(({ name, to }) => [name, to ?? name]))
      return delta.operations
        .filter(({ name, to }) => names.has(name) || names.has(to ?? name))
        .map(({ name, line }) => ({ requirement: name, line, spec: other.folder.path }))
    })
  }

  /** Each delta with its capability. Two for one capability become one. */
  private async route(folder: SpecFolder): Promise<Routed[]> {
    const { files } = this.workspace
    const deltas = deltasOf(folder)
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
      const same = capability && routed.find((other) => other.capability?.spec === capability.spec)?.delta
      if (!same) routed.push({ delta, capability })
      same?.operations.push(...delta.operations)
      same?.faults.push(...delta.faults)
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
    return catalogue.capabilities.find(isWanted) ?? orphansOf(this.workspace.files, catalogue).find(isWanted)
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
