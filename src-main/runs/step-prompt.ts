import { relativeTo } from '@core/paths'
import { isStage } from '@core/record/status'
import { isBug } from '@core/red-check/bug'
import { Refusal } from '@core/refusal'
import { placeComments } from '@core/review/placement'
import { fillPrompt, reviewNotes } from '@core/runs/prompt'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import type { AgentNode, WorkflowDefinition } from '@core/workflows/definition'
import { bugNotes } from '../bugs/step-notes'
import { livingNotes } from '../living/step-notes'
import { unlessMissing } from '../system/errors'
import { resourceText } from '../system/resources'
import { workflowOf } from '../workflows/catalogue'
import { commandFor } from '../workflows/commands'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import type { Reader } from './turn'

type Prompted = Pick<AgentNode, 'name' | 'commands' | 'prompt' | 'file'>

const template = (name: string) => unlessMissing(() => resourceText('prompts', `${name}.md`))

/** Specdesk's prompt for a node of this name: the workflow's own, or the one that all share. */
export const stockPrompt = ({ name, promptsFrom, format }: WorkflowDefinition, node: string): string | null =>
  template(`${promptsFrom ?? name}-${node}`) ?? template(`${format}-${node}`) ?? template(node)

function ownPrompt(workflow: WorkflowDefinition, { name, prompt }: Prompted): string {
  if (prompt) return prompt.includes('{{notes}}') ? prompt : `${prompt}\n\n{{preamble}}\n\n{{notes}}`
  const stock = stockPrompt(workflow, name)
  if (stock) return stock
  throw new Refusal(
    'bad-input',
    `The step "${name}" of the workflow "${workflow.name}" has no prompt, and none of its commands is installed.`,
  )
}

/** A node's command where the project has it installed, and otherwise its prompt or Specdesk's. */
export function nodePrompt(
  workspace: Workspace,
  reader: Reader,
  folder: SpecFolder,
  node: Prompted,
  workflow = workflowOf(workspace, folder),
): string {
  const step = node.name
  const command = commandFor(workspace, reader, folder, node.commands ?? [])
  const { record, title, steps } = describeSpec(folder)
  const request = record?.request ?? title
  const spec = relativeTo(folder.project, folder.path)
  // An editor's agent has no `specdesk` of ours on its PATH.
  const records =
    readSettings(workspace).settings.aiContextInstructions && reader.provider.kind !== 'hand-off'
  const text = (command && template('installed-command')) ?? ownPrompt(workflow, node)
  // The first step has nothing else to go by.
  const lacksRequest =
    step === steps[0]?.name &&
    record?.request &&
    !text.includes('{{request}}') &&
    !(command && step === 'specify')
  return fillPrompt(text, {
    ...Object.fromEntries(
      steps.flatMap(({ name, standsFor = name, file, expectedFile }) =>
        [name, standsFor].map((key) => [key, file ?? expectedFile ?? ''] as const),
      ),
    ),
    file: node.file ?? '',
    spec,
    request,
    command: `${command?.text} ${step === 'specify' ? request : spec}`,
    preamble: records
      ? fillPrompt(template('preamble') ?? '', {
          spec: /^[\w./-]+$/.test(spec) ? spec : JSON.stringify(spec),
        })
      : '',
    notes: [
      lacksRequest && `Someone asked for it in these words:\n\n<request>\n${request}\n</request>`,
      record && isBug(record)
        ? bugNotes(record, step)
        : step === 'specify' &&
          workflow.name === 'lean' &&
          record?.size === 'simple' &&
          template('quick-change'),
      isStage(step) && livingNotes(workspace.files, folder, step),
      reviewNotes(placeComments(folder)),
    ]
      .filter(Boolean)
      .join('\n\n'),
  })
}
