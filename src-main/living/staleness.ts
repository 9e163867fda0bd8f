import { collapseSpace } from '@core/documents/lines'
import type { Capability } from '@core/living/capability'
import type { Delta, Fault } from '@core/living/delta'
import type { RequirementChange } from '@core/living/fold'
import { quoted, readLivingSpec } from '@core/living/living-spec'
import type { Recorded } from '@core/living/recorded'
import { STALE } from '@core/living/reports'
import { sha256 } from '../system/digest'
import { git } from '../workspace/git'
import { lastCommitOf, textAt } from '../workspace/git-queries'
import type { Workspace } from '../workspace/workspace'
import type { FeatureDelta } from './deltas'
import { foldStateOf } from './state'

interface Folding {
  spec: string
  delta: FeatureDelta
  capability: Capability
  changes: RequirementChange[]
}

const digestOf = (text: string) => sha256(collapseSpace(text)).slice(0, 16)

/** A rename keeps the words, and an addition meets none, so neither can overwrite an edit. */
const overwriting = (changes: RequirementChange[]) =>
  changes.filter(({ verb, before, after }) => (verb === 'modified' || verb === 'removed') && before !== after)

/** Without its heading, which the same delta may have renamed. */
const bodyDigest = (text: string) => digestOf(text.replace(/^.*/, ''))

export const deltaDigest = ({ operations }: Delta): string =>
  digestOf(operations.map(({ verb, name, to, text }) => [verb, name, to, text].join('\n')).join('\n'))

/** Folding the same delta again would undo what happened to the living spec in between. */
export function refoldFaults({ synced, folded }: Recorded, name: string, delta: Delta): Fault[] {
  const isRewritten = folded[name] !== undefined && folded[name] !== deltaDigest(delta)
  if (!synced.includes(name) || isRewritten) return []
  return [
    {
      code: STALE,
      line: delta.line,
      message: 'This delta was folded before, and the living spec has changed since.',
    },
  ]
}

/** Notes how each requirement reads now, unless its operation was seen before, and gives the earliest note of each. */
export function pinBases(workspace: Workspace, { spec, delta, capability, changes }: Folding) {
  const store = foldStateOf(workspace, spec)
  const { bases } = store.read()
  const fresh: Record<string, string> = {}
  const pinned = overwriting(changes).map((change) => {
    const operation = delta.operations.find(({ line }) => line === change.line)
    const key = digestOf([capability.name, change.verb, change.name, operation?.text].join('\n'))
    if (!bases[key]) fresh[key] = bodyDigest(change.before)
    return { change, base: bases[key] }
  })
  if (Object.keys(fresh).length > 0)
    store.update((state) => ({ ...state, bases: { ...state.bases, ...fresh } }))
  return pinned
}

/** The operations whose requirement changed after they were written, by our own notes or by git's history. */
export async function staleFaults(workspace: Workspace, folding: Folding): Promise<Fault[]> {
  const faults: Fault[] = []
  const bodiesAt = new Map<string, Map<string, string>>()
  const pinned = pinBases(workspace, folding)
  const commitOf = pinned.length > 0 ? await writtenAt(workspace, folding) : () => ''
  for (const { change, base } of pinned) {
    const commit = commitOf(change)
    if (commit && !bodiesAt.has(commit))
      bodiesAt.set(commit, await bodiesOf(workspace, folding.capability, commit))
    const earlier = [base, bodiesAt.get(commit)?.get(change.formerName)]
    if (earlier.every((digest) => digest === undefined || digest === bodyDigest(change.before))) continue
    const message = `${quoted([change.name])} changed in the living spec after this delta was written. Bring the delta up to date, or fold anyway.`
    faults.push({ code: STALE, line: change.line, message })
  }
  return faults
}

async function bodiesOf(workspace: Workspace, { spec, dialect }: Capability, commit: string) {
  const { requirements } = readLivingSpec((await textAt(workspace, commit, spec)) ?? '', dialect)
  return new Map(requirements.map(({ name, text }) => [name, bodyDigest(text)]))
}

/** The commit that holds the living spec as an operation's author saw it, or '' where git cannot tell. */
async function writtenAt(workspace: Workspace, { delta, capability }: Folding) {
  const { files } = workspace
  const quietly = (asking: Promise<string>) => asking.catch(() => '')
  const blame = await quietly(
    git(workspace, ['blame', '-w', '--no-textconv', '-s', '-l', '--root', '--', delta.source]),
  )
  const commits = blame.split('\n').map((line) => /^\^?(\w+)/.exec(line)?.[1] ?? '')
  const newestFirst =
    new Set(commits.filter(Boolean)).size > 1
      ? await quietly(
          git(workspace, ['--literal-pathspecs', 'rev-list', '--topo-order', 'HEAD', '--', delta.source]),
        )
      : ''

  // For lines that are not committed, only the files' times tell which came first.
  const [writtenMs = 0, editedMs = 0] = [delta.source, capability.spec].map(
    (path) => files.stat(path)?.mtimeMs,
  )
  const before = `--before=${new Date(writtenMs).toISOString()}`
  const uncommitted =
    editedMs > writtenMs ? await quietly(lastCommitOf(workspace, capability.spec, before)) : ''

  return ({ line, endLine }: RequirementChange): string => {
    const own = new Set(commits.slice(line - 1, endLine))
    if (!blame || [...own].some((commit) => /^0+$/.test(commit))) return uncommitted
    return newestFirst.split('\n').find((commit) => own.has(commit)) ?? commits[0] ?? ''
  }
}
