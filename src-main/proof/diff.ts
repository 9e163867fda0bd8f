import { parsePatch } from 'diff'
import { linesOf } from '@core/documents/lines'
import { isWithin, joinPath, parentOf } from '@core/paths'
import { diffLinesOf, type ChangedFile, type DiffLine } from '@core/proof/changes'
import { Refusal } from '@core/refusal'
import type { Spec, SpecFolder } from '@core/specs/spec'
import { checkoutOf } from '@core/worktrees/worktree'
import { git } from '../workspace/git'
import { gitPaths, lastCommitOf, textAt, untrackedFiles } from '../workspace/git-queries'
import { printOf } from '../workspace/prints'
import type { Workspace } from '../workspace/workspace'
import { checkoutFor, pathInCheckout, specInCheckout } from '../worktrees/checkout'
import { baselineOf } from './baseline'

export interface Range {
  from: string
  /** Null for the files as they are now. */
  to: string | null
}

const DIFF = [
  '--literal-pathspecs',
  'diff',
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--no-renames',
  '--relative',
]
const KINDS: Record<string, ChangedFile['kind']> = { A: 'added', D: 'deleted' }
const SPEC_FILE = /\.md$|\/\.spec-context\.[^/]+$|\/review\.json$/i

const revisionsOf = ({ from, to }: Range) => (to ? [from, to] : [from])

/** What a spec's work changed. `isExact` tells that Specdesk saw it begin. */
export async function diffOf(workspace: Workspace, folder: SpecFolder, spec: Spec) {
  const diff = await diffInCheckout(
    checkoutFor(workspace, folder.path),
    specInCheckout(folder),
    specInCheckout(spec),
  )
  const checkout = checkoutOf(folder.path)
  return { ...diff, files: diff.files.map((file) => ({ ...file, path: joinPath(checkout, file.path) })) }
}

async function diffInCheckout(workspace: Workspace, folder: SpecFolder, spec: Spec) {
  const [baseline, to] = await Promise.all([baselineOf(workspace, folder), endOf(workspace, spec)])
  const range = { from: baseline?.commit ?? (await startInHistory(workspace, spec)), to }
  const list = (format: string) => gitPaths(workspace, [...DIFF, '-z', format, ...revisionsOf(range), '--'])
  const [counts, statuses, untracked] = await Promise.all([
    list('--numstat'),
    list('--name-status'),
    to ? [] : untrackedFiles(workspace),
  ])
  const statusOf = new Map(
    statuses.flatMap((path, index) => (index % 2 ? [[path, statuses[index - 1]]] : [])),
  )
  const isOurs = (path: string) =>
    isWithin(folder.project, path) &&
    !isSpecFile(folder, path) &&
    !(
      baseline &&
      Object.hasOwn(baseline.dirty, path) &&
      baseline.dirty[path] === printOf(workspace.files, path)
    )

  const tracked = counts.map((row): ChangedFile => {
    const [added, removed, ...name] = row.split('\t')
    const path = name.join('\t')
    const lines = added === '-' ? null : { added: Number(added), removed: Number(removed) }
    return { path, kind: KINDS[statusOf.get(path) ?? ''] ?? 'changed', lines }
  })
  const fresh = untracked
    .filter((path) => isOurs(path) && !statusOf.has(path))
    .map((path): ChangedFile => {
      const added = newFileLines(workspace, path)?.length
      return { path, kind: 'added', lines: added === undefined ? null : { added, removed: 0 } }
    })
  const files = [...tracked.filter(({ path }) => isOurs(path)), ...fresh].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  )
  return { range, isExact: baseline !== null, files }
}

/** The spec's own files, and the documents of the specs beside it. */
export const isSpecFile = ({ path: spec, project }: SpecFolder, path: string): boolean =>
  isWithin(spec, path) ||
  (parentOf(spec) !== project && isWithin(parentOf(spec), path) && SPEC_FILE.test(path))

/** The commit that brought the task list, or the one before it if boxes came ticked. */
async function startInHistory(workspace: Workspace, spec: Spec): Promise<string> {
  const file = joinPath(spec.path, spec.steps.find(({ name }) => name === 'tasks')?.file ?? '')
  const first = async (...args: string[]) =>
    (await git(workspace, ['--literal-pathspecs', ...args]).catch(() => '')).split('\n')[0]
  const added = await first('rev-list', '--reverse', 'HEAD', '--', file)
  const cameTicked = added && /\[x\]/i.test((await textAt(workspace, added, file)) ?? '')
  const start = added
    ? await first('rev-parse', '--verify', cameTicked ? `${added}^` : added)
    : await first('rev-list', '-1', `--before=${new Date(spec.createdAt).toISOString()}`, 'HEAD')
  // The empty tree, whose id depends on the repository's kind of hash.
  return (
    start ||
    (
      await git(workspace, ['hash-object', '-t', 'tree', process.platform === 'win32' ? 'NUL' : '/dev/null'])
    ).trim()
  )
}

/** A finished spec ends at its last commit, so that later work is not taken for its own. */
async function endOf(workspace: Workspace, { group, path }: Spec): Promise<string | null> {
  if (group === 'active') return null
  const uncommitted = await git(workspace, ['--literal-pathspecs', 'status', '--porcelain', '--', path])
  return (uncommitted === '' && (await lastCommitOf(workspace, path))) || null
}

function newFileLines({ files }: Workspace, path: string): string[] | null {
  try {
    const text = files.readText(path)
    return text.includes('\0') ? null : text === '' ? [] : linesOf(text.replace(/\r?\n$/, ''))
  } catch (error) {
    if (error instanceof Refusal) return null
    throw error
  }
}

export async function patchOf(open: Workspace, range: Range, named: string): Promise<DiffLine[]> {
  const [workspace, path] = [checkoutFor(open, named), pathInCheckout(named)]
  const patch = await git(workspace, [...DIFF, '-U3', ...revisionsOf(range), '--', path])
  if (patch !== '' || range.to) return diffLinesOf(parsePatch(patch).flatMap(({ hunks }) => hunks))
  const isUntracked = await git(workspace, ['--literal-pathspecs', 'ls-files', '--others', '--', path])
  const lines = (isUntracked && newFileLines(workspace, path)) || []
  return lines.map((text, index) => ({ kind: 'added', line: index + 1, text }))
}
