import { memoized } from '@core/groups'
import { filesOfSpec, isExempt, owns, type Capability } from '@core/living/capability'
import { filesInRecord } from '@core/living/recorded'
import type { Drift, DriftReport } from '@core/living/reports'
import { joinPath, nameOf, parentOf, relativeTo } from '@core/paths'
import { parseRecord, RECORD_FILE } from '@core/record/stored'
import { outcomeOf, Refusal, valueOf } from '@core/refusal'
import { orElse } from '../system/errors'
import { git } from '../workspace/git'
import { filesDiffering, lastCommitOf, untrackedFiles } from '../workspace/git-queries'
import type { Workspace } from '../workspace/workspace'
import { cataloguesOf, withFiles } from './catalogue'

/** Each one runs git. */
const AT_ONCE = 8

export interface DriftOptions {
  /** One capability's spec. */
  only?: string
  /** Leaves out what is not committed. */
  committed?: boolean
}

/** The files that changed since each spec last did. What cannot be told is skipped with its reason. */
export async function driftOf(
  workspace: Workspace,
  { only, committed }: DriftOptions = {},
): Promise<DriftReport> {
  const catalogues = cataloguesOf(workspace.files)
  const all = catalogues.flatMap(({ capabilities, registry }) =>
    capabilities.map((capability) => ({ capability, exempt: registry.exempt })),
  )
  const livingFiles = new Set(all.flatMap(({ capability }) => filesOfSpec(capability.spec)))
  const history = new History(workspace, committed)

  const filesRecordedIn = memoized((path: string) => recordedFiles(workspace, path))
  /** For each project, the feature that accounts for each file, among those whose record changed too. */
  const featuresAmong = memoized((records: string[]) =>
    memoized(
      (project: string) =>
        new Map(
          records.flatMap((path) =>
            filesRecordedIn(path).map((file) => [joinPath(project, file), parentOf(path)] as const),
          ),
        ),
    ),
  )

  async function check(listed: Capability, exempt: string[]): Promise<Drift> {
    const capability = withFiles(workspace.files, listed)
    const { name, spec, project } = capability
    if (capability.match.length === 0) throw new Refusal('not-found', 'No files are tied to it.')
    const { commit, changed, records } = await history.since(spec)
    const members = changed.filter(
      (file) =>
        owns(capability, file) && !livingFiles.has(file) && !isExempt(exempt, relativeTo(project, file)),
    )
    const drifted = members.map((file): Drift['drifted'][number] => {
      const feature = featuresAmong(records)(project).get(file) ?? null
      return { file, severity: feature ? 'tracked' : 'unspeced', feature }
    })
    const specEdited = changed.includes(spec)
    return { name, spec, commit: commit.slice(0, 8), drifted, specEdited, inSync: drifted.length === 0 }
  }

  const report: DriftReport = { capabilities: [], skipped: [] }
  const wanted = all.filter(({ capability }) => !only || capability.spec === only)
  while (wanted.length > 0) {
    const batch = wanted.splice(0, AT_ONCE).map(async ({ capability, exempt }) => ({
      ...capability,
      outcome: await outcomeOf(() => check(capability, exempt)),
    }))
    for (const { name, spec, outcome } of await Promise.all(batch)) {
      if (outcome.ok) report.capabilities.push(outcome.value)
      else report.skipped.push({ name, spec, reason: outcome.message })
    }
  }
  return report
}

interface Difference {
  commit: string
  changed: string[]
  /** The run records among them. */
  records: string[]
}

/** Each spec's last commit holds until HEAD moves. */
const baselines = new WeakMap<Workspace, { head: string; bySpec: Map<string, string> }>()

/** Asks git each question once, however many specs share the answer. */
class History {
  private start?: Promise<{ untracked: string[]; cutOff: string; bySpec: Map<string, string> }>
  private readonly diffs = new Map<string, Promise<Difference>>()

  constructor(
    private readonly workspace: Workspace,
    private readonly committed = false,
  ) {}

  async since(spec: string): Promise<Difference> {
    const { untracked, cutOff, bySpec } = await (this.start ??= this.begin())
    const commit = bySpec.get(spec) ?? (await lastCommitOf(this.workspace, spec))
    bySpec.set(spec, commit)
    if (!commit) throw new Refusal('not-found', 'Its spec is not committed yet.')
    if (cutOff.includes(commit))
      throw new Refusal('not-found', 'This shallow clone ends before its spec last changed.')
    const diff = this.diffs.get(commit) ?? this.differenceFrom(commit, untracked)
    this.diffs.set(commit, diff)
    return diff
  }

  private async differenceFrom(commit: string, untracked: string[]): Promise<Difference> {
    const tracked = await filesDiffering(this.workspace, commit, ...(this.committed ? ['HEAD'] : []))
    const changed = [...tracked, ...untracked].sort()
    return { commit, changed, records: changed.filter((file) => nameOf(file) === RECORD_FILE) }
  }

  private async begin() {
    const { workspace } = this
    const shallow = await outcomeOf(() => git(workspace, ['rev-parse', '--is-shallow-repository', 'HEAD']))
    if (!shallow.ok && shallow.code === 'failed')
      throw new Refusal('failed', 'This folder has no git history.')
    const head = valueOf(shallow)
    const last = baselines.get(workspace)
    const bySpec = last?.head === head ? last.bySpec : new Map<string, string>()
    baselines.set(workspace, { head, bySpec })
    return {
      bySpec,
      cutOff: head.startsWith('true') ? await git(workspace, ['rev-list', '--max-parents=0', 'HEAD']) : '',
      untracked: this.committed ? [] : await untrackedFiles(workspace),
    }
  }
}

/** A record that is gone or broken accounts for nothing. */
const recordedFiles = ({ files }: Workspace, path: string): string[] =>
  orElse(() => filesInRecord(parseRecord(files.readText(path), path)), [])

/** How a drifted file changed since a commit, as a unified diff without its header. */
export async function patchSince(workspace: Workspace, commit: string, file: string): Promise<string> {
  const flags = ['--no-color', '--no-ext-diff', '--no-textconv']
  const patch = await git(workspace, ['--literal-pathspecs', 'diff', ...flags, commit, '--', file])
  if (patch) return patch.slice(Math.max(0, patch.search(/^(@@|Binary)/m)))
  return workspace.files.readText(file).trimEnd().replace(/^/gm, '+')
}
