import { withTrailers } from '@core/approval/approval'
import { isWithin, joinPath, relativeTo } from '@core/paths'
import type { Prints } from '@core/pipelines/claims'
import { checkpointQuestion, type Checkpoint } from '@core/pipelines/pipeline'
import { capture } from '@core/record/capture'
import { Refusal } from '@core/refusal'
import { checkoutOf } from '@core/worktrees/worktree'
import { fillPrompt } from '@core/runs/prompt'
import { ghTo } from '../agents/gh'
import { trailersFor } from '../approval/trailers'
import { currentBranch } from '../workspace/branch'
import { commitOnly, uncommittedIn } from '../workspace/commit'
import { git } from '../workspace/git'
import { printsOf } from '../workspace/prints'
import { updateRecord } from '../workspace/record-writer'
import { surveyOf } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'
import { needsPerson, type Walk } from './walk'

/** Where git runs for a spec: in its worktree, if it has one. */
const checkoutRoot = ({ files }: Workspace, spec: string) => files.resolve(checkoutOf(spec))

/** Every uncommitted file of a spec's checkout as it is now, or null where there is no repository. */
export async function uncommitted(workspace: Workspace, spec: string): Promise<Prints | null> {
  const paths = await uncommittedIn(workspace, checkoutRoot(workspace, spec)).catch(() => null)
  return paths && printsOf(workspace.files, paths, checkoutOf(spec))
}

/** What changed since the run began. A file that held the person's own work then is theirs to commit. */
async function filesOfRun(walk: Walk): Promise<string[]> {
  const { workspace, pipeline, journey } = walk
  const [before, now] = [journey.baseline, await uncommitted(workspace, pipeline.spec)]
  if (!before || !now) return []
  const others = (await surveyOf(workspace)).specs.filter(({ path }) => path !== pipeline.spec)
  const isIn = (folder: string, file: string) => isWithin(folder, joinPath(checkoutOf(pipeline.spec), file))
  const changed = Object.keys(now).filter(
    (file) => now[file] !== before[file] && !others.some(({ path }) => isIn(path, file)),
  )
  const mixed = changed.filter((file) => file in before && !isIn(pipeline.spec, file))
  if (mixed.length > 0)
    walk.note(`Left out of the commit, for holding changes from before this run: ${mixed.join(', ')}.`)
  return changed.filter((file) => !mixed.includes(file)).sort()
}

/** Stops to ask, and acts on the reply when the walk comes back. */
export async function passCheckpoint(walk: Walk, node: string, action: Checkpoint['action'], title?: string) {
  const { reply, workspace } = walk
  const cwd = checkoutRoot(workspace, walk.pipeline.spec)
  if (reply?.checkpoint.node === node) {
    if (!reply.yes) return
    const { checkpoint } = reply
    return action === 'commit'
      ? walk.doing('Committing', () =>
          commitOnly(
            workspace,
            checkpoint.files,
            withTrailers(checkpoint.title, trailersFor(workspace, walk.folder)),
            cwd,
          ),
        )
      : walk.doing('Opening the pull request', () => openPullRequest(walk, checkpoint, cwd))
  }
  const checkpoint: Checkpoint = {
    node,
    action,
    title: fillPrompt(title ?? '{{title}}', { title: walk.spec.title }),
    files: action === 'commit' ? await filesOfRun(walk) : [],
    branch: currentBranch(cwd),
  }
  if (action === 'commit' && checkpoint.files.length === 0)
    return walk.note('Nothing was committed: this run changed no file in a git repository.')
  if (action === 'pull-request' && !(await isOwnBranch(workspace, checkpoint.branch)))
    return walk.note('No pull request was opened: the work is not on a branch of its own.')
  throw needsPerson(checkpointQuestion(checkpoint), checkpoint)
}

async function isOwnBranch(workspace: Workspace, branch: string | null): Promise<boolean> {
  const trunk = await git(workspace, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']).catch(() => '')
  return branch !== null && !['main', 'master', trunk.trim().replace('origin/', '')].includes(branch)
}

async function openPullRequest(walk: Walk, { title, branch }: Checkpoint, cwd: string): Promise<void> {
  const { workspace, spec } = walk
  const gh = await ghTo(workspace, 'open a pull request')
  if (currentBranch(cwd) !== branch)
    throw new Refusal('conflict', `${branch} is no longer checked out, so nothing was pushed.`)
  await git(workspace, ['push', '--set-upstream', 'origin', 'HEAD'], cwd)
  const body = `${spec.record?.intent ?? spec.title}\n\nSpec: ${relativeTo(checkoutOf(spec.path), spec.path)}`
  const stdout = await gh(['pr', 'create', `--title=${title}`, `--body=${body}`], cwd)
  const prUrl = stdout.trim().split('\n').at(-1) ?? ''
  await updateRecord(workspace, walk.folder, (record) => capture(record, { set: { prUrl } }))
  walk.note(`Opened ${prUrl}`)
}
