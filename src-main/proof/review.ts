import type { Finding } from '@core/checks/finding'
import { memoized } from '@core/groups'
import { joinPath } from '@core/paths'
import { fileFinder, groupByTask } from '@core/proof/changes'
import { taskFlags, testFlags, type CodeFacts, type Flag } from '@core/proof/flags'
import { isClosed } from '@core/record/status'
import { RECORD_FILE } from '@core/record/stored'
import { outcomeOf } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { Spec, SpecFolder } from '@core/specs/spec'
import { checkoutOf } from '@core/worktrees/worktree'
import { tasksOf } from '../record/task-list'
import { gitPaths } from '../workspace/git-queries'
import type { Workspace } from '../workspace/workspace'
import { checkoutFor } from '../worktrees/checkout'
import { baselineOf } from './baseline'
import { diffOf, isSpecFile } from './diff'

/** A spec's diff by task, and the claims that it does not bear out. Without git or trust, `problem` says so. */
export async function changesOf(workspace: Workspace, folder: SpecFolder) {
  const spec = describeSpec(folder)
  const outcome = await outcomeOf(() => diffOf(workspace, folder, spec))
  const diff = outcome.ok ? outcome.value : null
  // Files are renamed and deleted after a spec is over, which is no fault of its tasks.
  const isOver = isClosed(spec.status) || Boolean(diff?.range.to)
  const changed = diff?.files.map(({ path }) => path) ?? null
  return {
    problem: outcome.ok ? null : outcome.message,
    range: diff?.range ?? null,
    isExact: diff?.isExact ?? false,
    groups: groupByTask(diff?.files ?? [], tasksOf(folder), spec.record?.taskSummaries ?? []),
    flags: isOver ? [] : await flagsOf(workspace, folder, spec, changed),
  }
}

/** The files of each checkout that git does not ignore, or null without git. Git is asked once. */
const listings = (workspace: Workspace) =>
  memoized(async (checkout: string) => {
    const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
    const listed = await gitPaths(checkoutFor(workspace, checkout), args).catch(() => null)
    const paths = listed?.map((path) => joinPath(checkout, path))
    return paths ? { paths: new Set(paths), find: fileFinder(paths) } : null
  })

async function flagsOf(
  workspace: Workspace,
  folder: SpecFolder,
  { record }: Spec,
  changed: string[] | null,
  listingOf = listings(workspace),
): Promise<Flag[]> {
  const { files } = workspace
  const checkout = checkoutOf(folder.path)
  const listing = await listingOf(checkout)
  const facts: CodeFacts = {
    changed,
    find(named) {
      const direct = [folder.project, folder.path, checkout]
        .map((base) => joinPath(base, named))
        .find((path) => files.stat(path))
      if (direct) return [direct]
      if (listing) return listing.find(named).filter((path) => files.stat(path))
      // With no list of the files, only a path that starts in a real folder is known to be whole.
      return named.includes('/') && files.stat(joinPath(folder.project, named.split('/')[0] ?? ''))
        ? []
        : null
    },
    isWatched: (path) => listing !== null && listing.paths.has(path) && !isSpecFile(folder, path),
    read: (path) => (files.stat(path)?.isFile() ? files.readBytes(path).toString() : ''),
  }
  const tasks = tasksOf(folder)
  return [...taskFlags(tasks, record, facts), ...testFlags(tasks, record, facts)]
}

/** For one `specdesk check`. A file is called untouched only where Specdesk saw the work begin. */
export function proofChecker(workspace: Workspace): (folder: SpecFolder) => Promise<Finding[]> {
  const listingOf = listings(workspace)
  return async (folder) => {
    const spec = describeSpec(folder)
    if (spec.group !== 'active' || spec.tasks.done === 0) return []
    const diff = (await baselineOf(workspace, folder)) && (await diffOf(workspace, folder, spec))
    const taskFile = spec.steps.find(({ name }) => name === 'tasks')?.file ?? ''
    const flags = await flagsOf(
      workspace,
      folder,
      spec,
      diff?.files.map(({ path }) => path) ?? null,
      listingOf,
    )
    return flags.map(({ code, line, message, isDoubtful }) => ({
      severity: isDoubtful ? 'info' : 'warning',
      code,
      path: joinPath(folder.path, line === null ? RECORD_FILE : taskFile),
      line: line ?? 1,
      message: `${message} ${line === null ? 'Write the test, or cite the right one.' : 'Do the work, untick the task, or name the right file.'}`,
    }))
  }
}
