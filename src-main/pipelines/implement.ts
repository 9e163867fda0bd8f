import type { Task } from '@core/documents/document'
import { joinPath } from '@core/paths'
import { openTasksOf, wavesOf, type Share, type Wave } from '@core/pipelines/waves'
import { lastBoundary } from '@core/record/history'
import { withUsage } from '@core/runs/record-usage'
import type { Run } from '@core/runs/run'
import { plural } from '@core/words'
import type { AgentNode } from '@core/workflows/definition'
import { requirementsFor } from '../living/loading'
import { requirementsInWords } from '../living/step-notes'
import { foldEvents, stampNow, taskProgress } from '../record/progress'
import { tasksOf } from '../record/task-list'
import { nodeTurn } from '../runs/step-turn'
import type { Turn } from '../runs/turn'
import { printsOf } from '../workspace/prints'
import { updateRecord } from '../workspace/record-writer'
import { holdTests } from './acceptance'
import { settleClaims } from './claims'
import { haltOf, needsPerson, paragraphs, together, type Walk } from './walk'

/** How often a wave is given out before a person is asked. */
const TRIES = 2

const idsOf = (tasks: Task[]) => tasks.flatMap(({ id }) => id ?? [])

const hasOpenTasks = ({ shares }: Wave) => shares.some((share) => openTasksOf(share).length > 0)

export const usesWorkers = (node: AgentNode, tasks: Task[]): boolean =>
  node.workers === true && wavesOf(tasks).some((wave) => !wave.inPlace && hasOpenTasks(wave))

/** Where an earlier attempt left off, and what it had settled. */
function storySoFar(walk: Walk): string {
  const tasks = tasksOf(walk.folder)
  const next = tasks.find(({ done }) => !done)
  const done = tasks.filter((task) => task.done).length
  return paragraphs(
    next &&
      done > 0 &&
      `${done} of ${tasks.length} tasks are ticked. Do none of those again. The next open one is: ${next.text}`,
    decisionsSoFar(walk),
  )
}

export function decisionsSoFar({ spec: { record } }: Walk): string {
  const lines = [
    ...(record?.decisions ?? []).map(({ decision, why }) => `- ${decision}${why ? ` (${why})` : ''}`),
    ...(record?.assumptions ?? []).map(({ assumption }) => `- Assumed: ${assumption}`),
  ]
  return lines.length === 0 ? '' : ['This was decided earlier, and stands:', ...lines].join('\n')
}

/** Works through the open tasks: in one turn, or wave by wave where some are worth sharing out. */
export async function implement(walk: Walk, whole: AgentNode, { isResuming }: { isResuming: boolean }) {
  const { workspace, journey } = walk
  if (journey.out.length > 0) await settleClaims(walk, journey.out)
  await foldEvents(workspace, walk.folder)
  const node = await workUpToTests(walk, whole)
  const tasks = tasksOf(walk.folder)
  if (usesWorkers(node, tasks)) await walkWaves(walk, node)
  else if (!isResuming || tasks.length === 0 || openTasksOf({ tasks, files: [] }).length > 0)
    await walk.turn(
      nodeTurn(
        workspace,
        walk.folder,
        node,
        paragraphs(storySoFar(walk), walk.tests?.words, walk.unattended),
      ),
    )

  // Boxes that an agent ticked by hand belong in the record too.
  const { folder, spec } = walk
  if (lastBoundary(spec.record?.history ?? [], node.name)?.kind === 'complete') return
  const progress = await taskProgress(workspace, folder, {
    finishes: [],
    sync: true,
    stamp: stampNow('extension'),
  })
  await updateRecord(workspace, folder, progress)
}

/** Tests that are set for a later task are written once the tasks before it are done. It gives the node to go on with. */
async function workUpToTests(walk: Walk, whole: AgentNode): Promise<AgentNode> {
  let node = whole
  for (let first; (first = await holdTests(walk, node.name)).length > 0;) {
    const share = { tasks: first, files: first.flatMap(({ files }) => files) }
    await walk.turn({
      ...nodeTurn(walk.workspace, walk.folder, node),
      prompt: sharePrompt(walk, node, share, 'wave'),
      missingOutput: undefined,
      onEnd: (run) => noteUsage(walk, run),
    })
    await foldEvents(walk.workspace, walk.folder)
    const open = tasksOf(walk.folder).filter(
      ({ text, done }) => !done && first.some((task) => task.text === text),
    )
    if (open.length > 0) throw needsPerson(whyOpen(walk, open))
    // Its start is logged by now.
    node = { ...whole, untimed: true }
  }
  return node
}

async function walkWaves(walk: Walk, node: AgentNode): Promise<void> {
  const { workspace } = walk
  const step = nodeTurn(workspace, walk.folder, node)
  let started: Promise<unknown> | undefined
  const turnFor = (share: Share, label: string, template: string): Turn => ({
    ...step,
    label,
    prompt: sharePrompt(walk, node, share, template),
    missingOutput: undefined,
    onStart: async () => (started ??= step.onStart?.()),
    onEnd: (run) => noteUsage(walk, run),
  })

  // An agent may add tasks as it goes, but the waves that are walked are bounded by those there were.
  const count = wavesOf(tasksOf(walk.folder)).length
  for (let index = 0; index < count; index++) {
    const read = () => wavesOf(tasksOf(walk.folder))[index]
    for (let tries = 0, wave = read(); wave && hasOpenTasks(wave); tries++, wave = read()) {
      const { inPlace, shares } = wave
      const open = shares.flatMap(openTasksOf)
      if (tries === (inPlace ? 1 : TRIES)) throw needsPerson(whyOpen(walk, open))
      const title = `Wave ${index + 1} of ${count}`
      if (inPlace) {
        const turn = turnFor({ tasks: open, files: open.flatMap(({ files }) => files) }, step.label, 'wave')
        const run = await walk.doing(title, () => walk.attempt(turn, (one) => assign(walk, open, one)), {
          isTurn: true,
        })
        await foldEvents(workspace, walk.folder)
        if (run.state !== 'done') throw haltOf(run)
      } else {
        const jobs = shares.flatMap((share, place) =>
          openTasksOf(share).length === 0
            ? []
            : { share, turn: turnFor(share, `Worker ${place + 1}`, 'worker') },
        )
        await walk.doing(`${title}, with ${plural(jobs.length, 'worker')}`, () => runWorkers(walk, jobs), {
          isTurn: true,
        })
      }
    }
  }
}

async function runWorkers(walk: Walk, jobs: { share: Share; turn: Turn }[]): Promise<void> {
  const { workspace, journey, folder } = walk
  for (const { share } of jobs) {
    for (const { id, files } of openTasksOf(share)) {
      if (id === null) continue
      journey.given[id] ??= printsOf(workspace.files, files.length > 0 ? files : share.files, folder.project)
      journey.out.push(id)
    }
  }
  walk.update()

  let settling = Promise.resolve()
  const runs = await together(
    jobs.map(async ({ share, turn }) => {
      const open = openTasksOf(share)
      try {
        return await walk.attempt({ ...turn, worker: true }, (run) => assign(walk, open, run))
      } finally {
        await (settling = settling.then(() => settleClaims(walk, idsOf(open))))
      }
    }),
  )
  const failed = runs.find(({ state }) => state !== 'done')
  if (failed) throw haltOf(failed)
}

function assign(walk: Walk, tasks: Task[], run: Run): void {
  const assigned = Object.fromEntries(idsOf(tasks).map((id) => [id, run.id]))
  walk.update({ assigned: { ...walk.pipeline.assigned, ...assigned } })
}

async function noteUsage({ workspace, folder }: Walk, run: Run): Promise<void> {
  if (run.usage) await updateRecord(workspace, folder, (record) => withUsage(record, run))
}

const whyOpen = ({ pipeline }: Walk, open: Task[]): string =>
  open
    .slice(0, 3)
    .map(
      ({ id, text }) =>
        `${id ?? text} is not ticked: ${pipeline.rejected[id ?? ''] ?? 'the agent left it open'}.`,
    )
    .join(' ')

function sharePrompt(walk: Walk, node: AgentNode, share: Share, template: string): string {
  const { project } = walk.folder
  const tasks = openTasksOf(share).map(({ id, text }) => {
    const fault = walk.pipeline.rejected[id ?? '']
    return `- ${text}${fault ? `\n  (An earlier try did not count: ${fault}. See what it left before you start.)` : ''}`
  })
  const governing = requirementsFor(
    walk.workspace.files,
    share.files.map((file) => joinPath(project, file)),
    project,
  )
  return paragraphs(
    walk.prompt(template, {
      tasks: tasks.join('\n'),
      files: share.files.map((file) => `- ${file}`).join('\n'),
    }),
    node.prompt &&
      `The workflow says this of the whole step. Follow it within your own tasks:\n\n${node.prompt}`,
    decisionsSoFar(walk),
    requirementsInWords(governing, project),
    walk.tests?.words,
    walk.unattended,
  )
}
