import type { Task } from '../documents/document'
import { lastBoundary } from '../record/history'
import { Refusal } from '../refusal'
import type { Spec } from '../specs/spec'
import { isAgentNode, type AgentNode, type WorkflowNode } from '../workflows/definition'
import type { Mode } from './pipeline'

const SMALL = { files: 5, tasks: 10 }

/** Any workflow can be run through Analyze, which then follows its task list. */
const ANALYZE: AgentNode = { name: 'analyze', kind: 'investigate', commands: ['speckit.analyze'] }

export const isReviewGate = (node: WorkflowNode): boolean =>
  node.kind === 'gate' && node.waitsFor === 'review'

export function isNodeDone({ name }: AgentNode, { steps, record }: Spec): boolean {
  const step = steps.find((one) => one.name === name)
  return step ? step.done : lastBoundary(record?.history ?? [], name)?.kind === 'complete'
}

/** Just after the last step that is done, so that the gates before the next one still apply. */
export const positionIn = (nodes: WorkflowNode[], spec: Spec): number =>
  nodes.findLastIndex((node) => isAgentNode(node) && isNodeDone(node, spec)) + 1

export const nextStepIn = (nodes: WorkflowNode[], spec: Spec): string | null =>
  nodes.slice(positionIn(nodes, spec)).find(isAgentNode)?.name ?? null

/**
 * The nodes that a run may visit. A step brings along what follows it up to the next step, such as a
 * checkpoint, except for what is then the person's own to do: reviewing it, and calling it complete.
 */
export function itineraryOf(all: WorkflowNode[], mode: Mode, target: string | null): WorkflowNode[] {
  if (mode === 'auto') return all
  const afterTasks = all.findIndex(({ name }) => name === 'tasks') + 1
  const addsAnalyze = target === ANALYZE.name && afterTasks > 0 && !all.some(({ name }) => name === target)
  const nodes = addsAnalyze ? all.toSpliced(afterTasks, 0, ANALYZE) : all
  const at = nodes.findIndex((node) => isAgentNode(node) && node.name === target)
  if (at < 0) {
    const names = all.filter(isAgentNode).map(({ name }) => name)
    throw new Refusal('bad-input', `This spec has no step "${target}". Its steps are ${names.join(', ')}.`)
  }
  const next = nodes.findIndex((node, index) => index > at && isAgentNode(node))
  const following = nodes
    .slice(at + 1, next < 0 ? undefined : next)
    .filter((node) => !isReviewGate(node) && !(node.kind === 'control' && node.action === 'complete'))
  return [...nodes.slice(mode === 'step' ? at : 0, at + 1), ...following]
}

export interface Sizing {
  size: 'small' | 'normal' | 'oversized' | 'unclear'
  warning: string | null
}

/** The agent's estimate, unless the documents that it wrote say otherwise. */
export function sizingOf({ record, openQuestions }: Spec, tasks: Task[]): Sizing {
  const said = record?.size?.toLowerCase()
  if (said === 'oversized')
    return { size: said, warning: 'This change is oversized. Consider splitting it into several specs.' }
  if (said !== 'simple' && said !== 'small')
    return { size: said === 'normal' ? said : 'unclear', warning: null }
  if (openQuestions > 0) return { size: 'unclear', warning: null }
  const files = new Set(tasks.flatMap((task) => task.files))
  if (tasks.length <= SMALL.tasks && files.size <= SMALL.files) return { size: 'small', warning: null }
  return {
    size: 'normal',
    warning: `This change was sized small, but it has over ${SMALL.tasks} tasks or ${SMALL.files} files, so it takes the full path.`,
  }
}
