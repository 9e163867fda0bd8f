import { execFile } from 'node:child_process'
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs'
import { cp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { hasCode, unlessMissing } from '../system/errors'
import { isAlive, withFileLock } from '../system/file-lock'
import { WorkspaceFiles } from '../workspace/files'
import { git } from '../workspace/git'
import type { Workspace } from '../workspace/workspace'
import { checkoutFor, pathInCheckout } from '../worktrees/checkout'
import { DEPENDENCY_FOLDERS, findDependencies, linkDependency, type Dependency } from './dependencies'

export type Tree = 'head' | 'working'

/** A throwaway worktree, in a folder that also has room for a home and for temporary files. */
export interface Scratch {
  folder: string
  copy: string
  /** The top of the open folder's repository. */
  repository: string
  /** The spec's project, from the top of the copy. */
  project: string
  /** The copy's files, from its top. */
  files: string[]
  dependencies: Dependency[]
  /** Undoes whatever a test did to the copy. */
  restore: () => Promise<void>
}

const NAME = /^specdesk-scratch-(\d+)-/
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null']

async function remove(path: string): Promise<void> {
  const removal = () => rm(path, { recursive: true, force: true, maxRetries: 3 })
  await removal().catch(async (error: unknown) => {
    if (!hasCode(error, 'EACCES')) throw error
    // A test of permissions that fails leaves its folders closed.
    await promisify(execFile)('/bin/chmod', ['-R', 'u+rwX', path])
    await removal()
  })
}

export async function withScratch<T>(
  workspace: Workspace,
  spec: SpecFolder,
  tree: Tree,
  action: (scratch: Scratch) => Promise<T>,
): Promise<T> {
  const checkout = checkoutFor(workspace, spec.path)
  const { top, prefix, worktrees } = await locate(checkout)
  const repository = checkout === workspace ? top : (await locate(workspace)).top
  await removeLeftovers([tmpdir(), worktrees])

  const folder = realpathSync(mkdtempSync(join(tmpdir(), `specdesk-scratch-${process.pid}-`)))
  // Git names a worktree's entry after its folder, by which a leftover is known.
  const [copy, entry] = [join(folder, basename(folder)), join(worktrees, basename(folder))]
  const list = async (...args: string[]) => (await git(checkout, args, top)).split('\0').filter(Boolean)
  // A test could rewrite a `.git` file to name a repository of its own, so git is told where ours is.
  const inCopy = (...args: string[]) =>
    git(checkout, [...NO_HOOKS, `--git-dir=${entry}`, `--work-tree=${copy}`, ...args], folder)
  // Git reads every entry as it adds one, and fails on another that is half made or half removed.
  const alone = (change: () => Promise<unknown>) => withFileLock(worktrees, change)
  try {
    await alone(() =>
      git(checkout, [...NO_HOOKS, 'worktree', 'add', '--detach', '--no-checkout', '--lock', copy, 'HEAD']),
    )
    const excluded = DEPENDENCY_FOLDERS.map((name) => `--exclude=${name}`)
    const [committed, changed, untracked] = await Promise.all([
      list('ls-tree', '-r', '-z', 'HEAD'),
      tree === 'working'
        ? list('diff', '--name-only', '--no-renames', '--ignore-submodules', '-z', 'HEAD', '--')
        : [],
      tree === 'working' ? list('ls-files', '--others', '--exclude-standard', ...excluded, '-z') : [],
    ])
    const pathOf = (row: string) => row.slice(row.indexOf('\t') + 1)
    // A name that ends in a slash is another repository, such as a spec's worktree.
    const carried = [...changed, ...untracked.filter((path) => !path.endsWith('/'))]
    const files = [...committed.map(pathOf), ...carried]
    const project = joinPath(prefix, pathInCheckout(spec.project))
    const checkouts = [top, repository]
    const submodules = committed
      .filter((row) => row.startsWith('160000'))
      .map((row) => ({ path: pathOf(row), real: join(top, pathOf(row)) }))
      .filter(({ real }) => existsSync(real))
    const dependencies = [...findDependencies(checkouts, files, project), ...submodules]

    async function restore() {
      if (!lstatSync(copy).isDirectory()) throw new Refusal('failed', 'A test replaced its scratch folder.')
      await Promise.all(
        ['.git', ...submodules.map(({ path }) => path)].map((path) => removeInside(copy, path)),
      )
      await inCopy('reset', '--hard', '--quiet', '--no-recurse-submodules')
      await inCopy('clean', '-ffdxq')
      for (const path of carried) await carry(top, copy, path)
      mkdirSync(join(copy, project), { recursive: true })
      for (const dependency of dependencies) linkDependency(dependency, checkouts, copy)
    }
    return await action({ folder, copy, repository, project, files, dependencies, restore })
  } finally {
    await Promise.all([remove(folder), alone(() => remove(entry))])
  }
}

export async function locate(checkout: Workspace) {
  const asked = ['rev-parse', '--show-toplevel', '--show-prefix', '--git-common-dir', 'HEAD']
  const answer = await git(checkout, asked).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'failed') throw error
    throw new Refusal(
      'not-found',
      `Tests run in a scratch git worktree, so ${checkout.name} must be a git repository with a commit. Git says: ${error.message.split('\n')[0]}`,
    )
  })
  const [top = '', prefix = '', common = ''] = answer.split('\n')
  return { top, prefix: prefix.replace(/\/$/, ''), worktrees: resolve(checkout.root, common, 'worktrees') }
}

/** Its folder is resolved first, so that no link leads the removal out of the copy. */
async function removeInside(copy: string, path: string): Promise<string> {
  const target = join(new WorkspaceFiles(copy).resolve(join(path, '..')), basename(path))
  await remove(target)
  return target
}

async function carry(top: string, copy: string, path: string): Promise<void> {
  const target = await removeInside(copy, path)
  const source = unlessMissing(() => lstatSync(join(top, path)))
  if (source?.isFile() || source?.isSymbolicLink())
    await cp(join(top, path), target, { verbatimSymlinks: true, preserveTimestamps: true })
}

/** What a killed process of ours left behind. */
async function removeLeftovers(folders: string[]): Promise<void> {
  for (const folder of folders)
    for (const name of unlessMissing(() => readdirSync(folder)) ?? []) {
      const pid = NAME.exec(name)?.[1]
      // One that another user left is not ours to remove.
      if (pid && !isAlive(Number(pid))) await remove(join(folder, name)).catch(() => undefined)
    }
}
