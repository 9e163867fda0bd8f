import { isStage, type Stage } from '../record/status'
import { isAgentNode, labelOf, type AgentNode, type WorkflowDefinition } from './definition'
import { FORMATS, SPEC_KIT, type Format } from './formats'
import type { Step, Workflow } from './workflow'

/** The built-in workflows whose steps are their format's, so that a list need not read their files. */
const PLAIN_FORMATS = new Map([
  ...FORMATS.map(({ id }) => [id, id] as const),
  ['companion', SPEC_KIT.id],
  ['lean', SPEC_KIT.id],
])

export const plainFormatOf = (workflow: string): string | undefined => PLAIN_FORMATS.get(workflow)

export const formatOfWorkflow = ({ format }: WorkflowDefinition): Format =>
  FORMATS.find(({ id }) => id === format) ?? SPEC_KIT

/** A plain workflow's file leaves its labels and documents to its format. */
export function withFormatDocuments(definition: WorkflowDefinition): WorkflowDefinition {
  if (!plainFormatOf(definition.name)) return definition
  const { steps } = formatOfWorkflow(definition).workflow
  const nodes = definition.nodes.map((node) => {
    const step = steps.find(({ name }) => name === node.name)
    if (!step || !isAgentNode(node)) return node
    const { alsoEndsWith, ...documents } = step
    return { ...node, ...documents }
  })
  return { ...definition, nodes }
}

/** Which node does each stage's work. Requirements, tasks and sign-off depend on it, whatever the names. */
export function stageNodesOf(nodes: AgentNode[]): Record<Stage, AgentNode | undefined> {
  const free = nodes.filter(({ name, kind }) => kind === 'author' && !isStage(name))
  const named = (stage: Stage) => nodes.find(({ name }) => name === stage)
  const writing = (file: RegExp) => free.find((node) => file.test(node.file ?? ''))
  const tasks = named('tasks') ?? writing(/^(?:tasks|todo)\.md$/i)
  const plan = named('plan') ?? writing(/^(?:plan|design)\.md$/i)
  const specify = named('specify') ?? free.find((node) => node.file && node !== tasks && node !== plan)
  const source = tasks ?? plan ?? specify
  const actions = nodes
    .slice(source ? nodes.indexOf(source) + 1 : 0)
    .filter(
      (node) => free.includes(node) && !node.file && !/^(?:clarify|checklist|analy[sz]e)$/.test(node.name),
    )
  const implement =
    named('implement') ?? actions.find(({ name }) => /apply|build|impl|exec|code/i.test(name)) ?? actions[0]
  return { specify, plan, tasks, implement }
}

/** A definition as the sidebar, the rail and the footer see it. */
export function stepsOf(definition: WorkflowDefinition): Workflow {
  const nodes = definition.nodes.filter(isAgentNode)
  const stages = Object.entries(stageNodesOf(nodes)) as [Stage, AgentNode | undefined][]
  const usual = formatOfWorkflow(definition).workflow.steps
  const steps = nodes.map((node): Step => ({
    name: node.name,
    label: labelOf(node),
    standsFor: stages.find(([, one]) => one === node)?.[0],
    file: node.file,
    alsoEndsWith: usual.find(({ file }) => file === node.file)?.alsoEndsWith,
    subDocuments: node.subDocuments?.map((path) => path.toLowerCase()),
    ownsOtherDocuments: node.ownsOtherDocuments,
  }))
  return { name: definition.name, steps }
}
