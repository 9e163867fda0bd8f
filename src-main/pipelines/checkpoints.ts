import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { isWithin } from '@core/paths'
import type { Prints } from '@core/pipelines/claims'
import { checkpointQuestion, type Checkpoint } from '@core/pipelines/pipeline'
import { capture } from '@core/record/capture'
import { messageOf, Refusal } from '@core/refusal'
import { findProgram, terminalEnvironment } from '../agents/environment'
import { gitPaths } from '../living/changed-files'
import { currentBranch } from '../workspace/branch'
import { discoverSpecs } from '../workspace/discovery'
import { git } from '../workspace/git'
import { updateRecord } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import { printsOf } from './prints'
import { needsPerson, type Walk } from './walk'

const GH_LIMIT_MS = 60_000

/** Every uncommitted file as it is now, or null where there is no repository. */
export async function uncommitted(workspace: Workspace): Promise<Prints | null> {
  const lists = await Promise.all([
    gitPaths(workspace, ['ls-files', '-z', '--modified', '--others', '--exclude-standard']),
    gitPaths(workspace, ['diff', '--cached', '--name-only', '--no-renames', '--relative', '-z']),
  ]).catch(() => null)
  return lists && printsOf(workspace.files, lists.flat())
}

/** What changed since the run began. A file that held the person's own work then is theirs to commit. */
async function filesOfRun(walk: Walk): Promise<string[]> {
  const { workspace, pipeline, journey } = walk
  const [before, now] = [journey.baseline, await uncommitted(workspace)]
  if (!before || !now) return []
  const others = discoverSpecs(workspace.files).filter(({ path }) => path !== pipeline.spec)
  const changed = Object.keys(now).filter(
    (file) => now[file] !== before[file] && !others.some(({ path }) => isWithin(path, file)),
  )
  const mixed = changed.filter((file) => file in before && !isWithin(pipeline.spec, file))
  if (mixed.length > 0)
    walk.note(`Left out of the commit, for holding changes from before this run: ${mixed.join(', ')}.`)
  return changed.filter((file) => !mixed.includes(file)).sort()
}

/** Stops to ask, and acts on the reply when the walk comes back. */
export async function passCheckpoint(walk: Walk, node: string, action: Checkpoint['action'], title?: string) {
  const { reply, workspace } = walk
  if (reply?.checkpoint.node === node) {
    if (!reply.yes) return
    const act = action === 'commit' ? commit : openPullRequest
    const activity = action === 'commit' ? 'Committing' : 'Opening the pull request'
    return walk.doing(activity, () => act(walk, reply.checkpoint))
  }
  const checkpoint: Checkpoint = {
    node,
    action,
    title: title ?? walk.spec.title,
    files: action === 'commit' ? await filesOfRun(walk) : [],
    branch: currentBranch(workspace.root),
  }
  if (action === 'commit' && checkpoint.files.length === 0)
    return walk.note('Nothing was committed: this run changed no file in a git repository.')
  if (action === 'pull-request' && !(await isOwnBranch(workspace, checkpoint.branch)))
    return walk.note('No pull request was opened: the work is not on a branch of its own.')
  throw needsPerson(checkpointQuestion(checkpoint), checkpoint)
}

async function commit({ workspace }: Walk, { files, title }: Checkpoint): Promise<void> {
  const present = files.filter((file) => workspace.files.stat(file))
  if (present.length > 0) await git(workspace, ['--literal-pathspecs', 'add', '--', ...present])
  await git(workspace, ['--literal-pathspecs', 'commit', '--only', `--message=${title}`, '--', ...files])
}

async function isOwnBranch(workspace: Workspace, branch: string | null): Promise<boolean> {
  const trunk = await git(workspace, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']).catch(() => '')
  return branch !== null && !['main', 'master', trunk.trim().replace('origin/', '')].includes(branch)
}

async function openPullRequest(walk: Walk, { title, branch }: Checkpoint): Promise<void> {
  const { workspace, spec } = walk
  const gh = await findProgram('gh')
  if (!gh)
    throw new Refusal('missing-program', 'A pull request takes the GitHub CLI. Install `gh`, then resume.')
  if (currentBranch(workspace.root) !== branch)
    throw new Refusal('conflict', `${branch} is no longer checked out, so nothing was pushed.`)
  await git(workspace, ['push', '--set-upstream', 'origin', 'HEAD'])
  const body = `${spec.record?.intent ?? spec.title}\n\nSpec: ${spec.path}`
  const env = { ...(await terminalEnvironment()), GH_PROMPT_DISABLED: '1' }
  const options = { cwd: workspace.root, env, timeout: GH_LIMIT_MS }
  const { stdout } = await promisify(execFile)(
    gh,
    ['pr', 'create', `--title=${title}`, `--body=${body}`],
    options,
  ).catch((error: { stderr?: string }) => {
    throw new Refusal('failed', error.stderr?.trim() || messageOf(error))
  })
  const prUrl = stdout.trim().split('\n').at(-1) ?? ''
  await updateRecord(workspace, walk.folder, (record) => capture(record, { set: { prUrl } }))
  walk.note(`Opened ${prUrl}`)
}
