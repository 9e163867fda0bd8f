import * as z from 'zod'
import { MODES } from '@core/pipelines/pipeline'
import { positionIn } from '@core/pipelines/route'
import { wavesOf } from '@core/pipelines/waves'
import { GRANTS } from '@core/runs/access'
import { choiceShape } from '@core/runs/choice-shape'
import { describeSpec } from '@core/specs/describe'
import { isAgentNode, labelOf } from '@core/workflows/definition'
import { isImplementing } from '@core/workflows/workflow'
import { pipelinesOf, startPipeline } from '../pipelines/pipelines'
import { tasksOf } from '../record/task-list'
import { checksOf } from '../runs/project-checks'
import { workflowOf } from '../workflows/catalogue'
import { requirePerson } from '../workspace/agent-guard'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

const grants = z.array(z.enum(GRANTS)).default([])

/** As a pipeline gives it. The folder may be gone by now, so it is not looked up. */
const specPath = z.string().min(1)

/** Each spec's latest walk. */
export const list = operation({}, (_input, workspace) => pipelinesOf(workspace).list())

export const start = operation(
  { spec: specName, mode: z.enum(MODES), step: z.string().min(1).optional(), grants, ...choiceShape },
  (request, workspace) => {
    if (request.grants.length > 0) requirePerson('give a grant')
    if (request.mode === 'auto') requirePerson('start Auto')
    return startPipeline(workspace, request)
  },
)

export const resume = operation(
  { spec: specName, grants, approve: z.boolean().optional() },
  ({ spec, ...options }, workspace) => {
    requirePerson('resume a run')
    return pipelinesOf(workspace).resume(spec, options)
  },
)

export const pause = operation({ spec: specPath }, ({ spec }, workspace) =>
  pipelinesOf(workspace).pause(spec),
)

export const stop = operation({ spec: specPath }, ({ spec }, workspace) => pipelinesOf(workspace).stop(spec))

export const finished = operation({ spec: specPath }, ({ spec }, workspace) =>
  pipelinesOf(workspace).finished(spec),
)

/** Puts away a walk that is over, with its grants. */
export const dismiss = operation({ spec: specPath }, ({ spec }, workspace) =>
  pipelinesOf(workspace).dismiss(spec),
)

/** The steps that a spec can still be run through. */
export const stepsLeft = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const { nodes } = workflowOf(workspace, folder)
  return nodes
    .slice(positionIn(nodes, describeSpec(folder)))
    .filter(isAgentNode)
    .map((node) => ({ name: node.name, label: labelOf(node) }))
})

/** How implement shares out the tasks. It is empty where one agent does them all. */
export const waves = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const node = workflowOf(workspace, folder)
    .nodes.filter(isAgentNode)
    .find(({ name }) => isImplementing(folder.format.workflow.steps, name))
  const all = node?.workers ? wavesOf(tasksOf(folder)) : []
  return all.some(({ inPlace }) => !inPlace) ? all : []
})

/** The commands that the `checks` grant allows in a project, before it has a spec. */
export const grantedChecks = operation({ project: z.string() }, ({ project }, workspace) =>
  checksOf(workspace, project),
)
