import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import { definitionSchema, isAgentNode, labelOf } from '@core/workflows/definition'
import { runsOf } from '../runs/runs'
import { PROJECT_WORKFLOWS, workflowOf, workflowsIn } from '../workflows/catalogue'
import { fallbackNote } from '../workflows/choosing'
import { asInstalled, customCommandsIn, extraCommandsOf } from '../workflows/extra-commands'
import { previewPrompt } from '../workflows/preview'
import { saveDefinition } from '../workflows/saving'
import { specNamed } from '../workspace/specs'
import { asPersonsOwn } from '../workspace/trust'
import { operation, specName } from './operation'

/** Every workflow, and what is wrong with the definitions and custom commands that did not load. */
export const list = operation({}, (_input, workspace) => {
  const { workflows, problems } = workflowsIn(workspace.files)
  return { workflows, problems: [...problems, ...customCommandsIn(workspace).problems] }
})

/** The workflow that a spec follows, what to know of it here, and its extra commands. */
export const ofSpec = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const definition = workflowOf(workspace, folder)
  const { record, next } = describeSpec(folder)
  const recorded = record?.workflow ?? definition.name
  const isLost =
    recorded !== definition.name &&
    !workflowsIn(workspace.files).workflows.some((one) => one.definition.name === recorded)
  const note = isLost
    ? `This spec names the workflow "${recorded}", which is not defined here, so it follows ${labelOf(definition)}.`
    : fallbackNote(workspace, folder.project, definition.name)
  return { name: definition.name, note: next && note, commands: extraCommandsOf(workspace, folder) }
})

/** Sends one of a spec's extra commands to its agent. It leaves the record alone. */
export const send = operation(
  { spec: specName, label: z.string(), withRequest: z.boolean().default(false) },
  ({ spec, label, withRequest }, workspace) => {
    const folder = specNamed(workspace, spec)
    const command = extraCommandsOf(workspace, folder).find((one) => one.label === label)
    if (!command) throw new Refusal('not-found', `This spec has no command "${label}".`)
    const request = withRequest ? (describeSpec(folder).record?.request ?? '') : ''
    return runsOf(workspace).startTurn({
      spec: folder,
      step: 'command',
      label,
      prompt: (reader) => `${asInstalled(workspace, reader, folder, command.text)}\n\n${request}`.trim(),
    })
  },
)

export const preview = operation(
  { definition: definitionSchema, node: z.string(), spec: specName.optional() },
  ({ definition, node: name, spec }, workspace) => {
    const node = definition.nodes.filter(isAgentNode).find((one) => one.name === name)
    if (!node) throw new Refusal('not-found', `This workflow has no step "${name}".`)
    return previewPrompt(workspace, definition, node, spec ? specNamed(workspace, spec) : undefined)
  },
)

export const save = operation(
  { definition: definitionSchema, replacing: z.boolean().default(false) },
  async ({ definition, replacing }, workspace) => ({
    path: await asPersonsOwn(workspace, PROJECT_WORKFLOWS, () =>
      saveDefinition(workspace.files, definition, replacing),
    ),
  }),
)
