import { isNodeDone, isReviewGate, positionIn, sizingOf } from '@core/pipelines/route'
import type { Pipeline } from '@core/pipelines/pipeline'
import { finishStep } from '@core/record/transitions'
import { isAgentNode, type AgentNode, type WorkflowNode } from '@core/workflows/definition'
import { isImplementing, stepFor } from '@core/workflows/workflow'
import { complete } from '../operations/lifecycle'
import { stampNow } from '../record/progress'
import { tasksOf } from '../record/task-list'
import { nodeTurn } from '../runs/step-turn'
import { updateRecord } from '../workspace/record-writer'
import { passCheckpoint } from './checkpoints'
import { readAreas, writeLinked } from './fan-out'
import { assumeAnswers, passChecks, passReview, requireTasksDone, reviews } from './gates'
import { runHooks } from './hooks'
import { decisionsSoFar, implement, usesWorkers } from './implement'
import { installedFor } from './installed'
import { reproduceBug } from './reproduce'
import { paragraphs, type Walk } from './walk'

const sizing = (walk: Walk) => sizingOf(walk.spec, tasksOf(walk.folder))

/** The one runner: it visits each node in order, from where the spec stands or the journey left off. */
export async function walkNodes(walk: Walk, nodes: WorkflowNode[], all: WorkflowNode[]): Promise<void> {
  const { journey } = walk
  const isStep = walk.pipeline.mode === 'step'
  if (!isStep) forgetUndone(walk, nodes)
  const unfinished = nodes.findIndex(
    ({ name }) => journey.begun.includes(name) && !journey.passed.includes(name),
  )
  const from = isStep ? 0 : Math.min(positionIn(nodes, walk.spec), unfinished < 0 ? nodes.length : unfinished)
  const routes = all.some((node) => node.kind === 'control' && node.action === 'route')
  const mark = (name: string, state: Pipeline['nodes'][number]['state']) =>
    walk.update({
      nodes: walk.pipeline.nodes.map((node) => (node.name === name ? { ...node, state } : node)),
    })

  for (const [index, node] of nodes.entries()) {
    const { name } = node
    const isResuming = journey.begun.includes(name)
    // A gate is asked again each time: an approval can lapse.
    const isPast = index < from || (journey.passed.includes(name) && !isReviewGate(node))
    if (isPast || (!isStep && !isResuming && isAgentNode(node) && isNodeDone(node, walk.spec))) {
      mark(name, isAgentNode(node) || journey.passed.includes(name) ? 'done' : 'skipped')
      continue
    }
    const isSmall = routes && sizing(walk).size === 'small'
    if (
      (node.skipWhenSmall && isSmall && name !== walk.pipeline.target) ||
      (isReviewGate(node) && !reviews(walk))
    ) {
      mark(name, 'skipped')
      continue
    }
    walk.breathe()
    mark(name, 'now')
    if (!isStep && isAgentNode(node) && nodes.slice(0, index).some(isAgentNode)) {
      if (walk.pipeline.mode === 'auto') await assumeAnswers(walk)
      // Neither starting beyond the gates nor leaving them out of a workflow is a way past sign-off.
      const isGated = nodes.slice(0, index).some(isReviewGate) || !all.some(isReviewGate)
      if (isGated && !isSmall && reviews(walk)) passReview(walk)
    }
    if (!isResuming) journey.begun.push(name)
    await visit(walk, node, all, isResuming)
    journey.passed.push(name)
    mark(name, 'done')
  }
}

/** A spec that was sent back, or made anew, since the journey stopped is walked again from there. */
function forgetUndone({ journey, spec }: Walk, nodes: WorkflowNode[]): void {
  const undone = nodes.findIndex(
    (node) => isAgentNode(node) && journey.passed.includes(`${node.name} itself`) && !isNodeDone(node, spec),
  )
  if (undone < 0) return
  const stands = (key: string) => !nodes.slice(undone).some(({ name }) => name === key.split(' ')[0])
  journey.passed = journey.passed.filter(stands)
  journey.begun = journey.begun.filter(stands)
}

async function visit(
  walk: Walk,
  node: WorkflowNode,
  all: WorkflowNode[],
  isResuming: boolean,
): Promise<void> {
  if (isAgentNode(node)) return visitAgent(walk, node, isResuming)
  await runHooks(walk, node, 'before', null)
  if (node.kind === 'gate' && node.waitsFor === 'review') {
    if (walk.pipeline.mode === 'auto') await assumeAnswers(walk)
    passReview(walk)
  } else
    await walk.once(`${node.name} itself`, () => {
      if (node.kind === 'gate') return passChecks(walk, node.name)
      if (node.action === 'route') return route(walk, node.name)
      if (node.action === 'complete') return markComplete(walk, all)
      return passCheckpoint(walk, node.name, node.action, node.title)
    })
  await runHooks(walk, node, 'after', null)
}

async function visitAgent(walk: Walk, node: AgentNode, isResuming: boolean): Promise<void> {
  const { workspace, journey } = walk
  const isImplement = isImplementing(walk.spec.steps, node.name)
  // Workers get prompts of Specdesk's own, so no installed command is there to run the hooks.
  const isShared = isImplement && usesWorkers(node, tasksOf(walk.folder))
  const sent =
    (journey.sent[node.name] ??= isShared ? '' : ((await installedFor(walk, node))?.name ?? '')) || null
  await runHooks(walk, node, 'before', sent)
  if (isImplement) await reproduceBug(walk, node.name)
  await walk.once(`${node.name} itself`, async () => {
    if (isImplement) return implement(walk, node, { isResuming })
    if (isResuming && walk.pipeline.mode !== 'step' && isNodeDone(node, walk.spec)) return
    const reports = node.workers && (await readAreas(walk, node))
    const extra = paragraphs(reports, decisionsSoFar(walk), walk.unattended)
    await walk.turn(nodeTurn(workspace, walk.folder, node, extra))
  })
  if (node.workers && !isImplement) await writeLinked(walk, node)
  await runHooks(walk, node, 'after', sent)
  if (isImplement) await passChecks(walk, node.name)
}

async function route(walk: Walk, name: string): Promise<void> {
  const { size, warning } = sizing(walk)
  if (warning) await walk.raise(warning, name)
  if (size !== 'small') return
  const written = walk.spec.steps.filter((step) => step.written && ['plan', 'tasks'].includes(step.name))
  if (written.length < 2) return
  const stamp = stampNow('extension')
  await updateRecord(walk.workspace, walk.folder, (record) =>
    written.reduce((next, step) => finishStep(next, step.name, stamp), record),
  )
}

async function markComplete(walk: Walk, all: WorkflowNode[]): Promise<void> {
  const { steps } = walk.spec
  if (all.some(({ name }) => isImplementing(steps, name))) {
    if (stepFor(steps, 'tasks')) requireTasksDone(walk)
    await passChecks(walk, 'implement')
  }
  walk.breathe()
  const { path, living } = await complete(walk.workspace, { spec: walk.pipeline.spec, evenUnfinished: true })
  // Completing an OpenSpec change files it away.
  walk.movedTo = path
  for (const { name, state, faults } of living?.capabilities ?? []) {
    if (state === 'changed') walk.note(`Folded into the living spec ${name}.`)
    if (state === 'refused') walk.note(`Not folded into the living spec ${name}: ${faults[0]?.message}`)
  }
}
