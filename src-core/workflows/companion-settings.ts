import * as z from 'zod'
import { parseDefinition, parsed, type AgentNode, type WorkflowDefinition } from './definition'
import { FORMATS, SPEC_KIT } from './formats'
import { stageNodesOf } from './steps'

// SpecKit Companion's `customWorkflows` and `customCommands` settings, in Specdesk's own terms.

const words = z.string().trim().min(1)
const text = z
  .string()
  .trim()
  .optional()
  .transform((typed) => typed || undefined)
const path = words.transform((typed) => typed.replaceAll('\\', '/').replace(/^\.\/|\/$/g, ''))
/** It would go on a command line, so anything else is dropped. */
const word = z
  .string()
  .regex(/^\w[\w.-]*$/)
  .optional()
  .catch(undefined)

const stepSchema = z.object({
  name: words,
  command: words,
  label: text,
  file: path.optional(),
  subFiles: z.array(path).default([]),
  subDir: path.optional(),
  includeRelatedDocs: z.boolean().optional(),
  actionOnly: z.boolean().optional(),
  untimed: z.boolean().optional(),
  model: word,
  effort: word,
})

const workflowSchema = z.looseObject({
  name: words.refine((name) => name !== 'default', 'That name is reserved'),
  displayName: text,
  description: text,
  steps: z.array(stepSchema).default([]),
  commands: z
    .array(z.object({ name: words, command: words, step: words, title: text, tooltip: text }))
    .optional(),
  supportedAiProviders: z.array(words).optional(),
  steering: z.array(z.object({ path, label: text })).optional(),
  checkpoints: z.array(z.object({ id: z.enum(['commit', 'pr']), prTitleTemplate: text })).default([]),
})

function commandKeys(typed: string): Pick<AgentNode, 'commands' | 'prompt'> {
  const command = typed.replace(/^\//, '')
  // Where the project has it, it is spelled as installed. Otherwise it may be the user's own, and goes as typed.
  return { commands: /^[\w.:-]+$/.test(command) ? [command] : undefined, prompt: `/${command} {{spec}}` }
}

function nodeOf({ name, model, effort, ...step }: z.infer<typeof stepSchema>): AgentNode {
  const subDocuments = [...step.subFiles, ...(step.subDir ? [step.subDir] : [])]
  return {
    name,
    kind: 'author',
    label: step.label,
    ...commandKeys(step.command),
    file: step.actionOnly ? undefined : (step.file ?? `${name}.md`),
    subDocuments: subDocuments.length > 0 ? subDocuments : undefined,
    ownsOtherDocuments: step.includeRelatedDocs,
    untimed: step.untimed,
    models: (model ?? effort) ? { claude: { model, effort } } : undefined,
  }
}

/** The old form has Spec Kit's four steps, and a key such as `step-plan` for each command that differs. */
const oldNodesOf = (workflow: Record<string, unknown>): AgentNode[] =>
  SPEC_KIT.workflow.steps.map(({ alsoEndsWith, ...step }) => {
    const command = words.safeParse(workflow[`step-${step.name}`]).data
    return {
      kind: 'author',
      ...step,
      ...(command ? commandKeys(command) : { commands: [`speckit.${step.name}`] }),
    }
  })

export function definitionFromSetting(value: unknown): WorkflowDefinition {
  const workflow = parsed(workflowSchema, value)
  const steps = workflow.steps.length > 0 ? workflow.steps.map(nodeOf) : oldNodesOf(workflow)
  // Both triggers come after implement, and a pull request needs its commit first.
  const checkpoints = workflow.checkpoints
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map(({ id, prTitleTemplate }) => ({
      name: `${id}-checkpoint`,
      kind: 'control',
      label: id === 'pr' ? 'Open a pull request' : 'Commit',
      action: id === 'pr' ? 'pull-request' : 'commit',
      title: prTitleTemplate?.replace(/\$\{(?:featureName|specName|title)\}/g, '{{title}}'),
    }))
  const { implement } = stageNodesOf(steps)
  const after = implement ? steps.indexOf(implement) + 1 : steps.length
  const name = steps.some((step) => step.name === 'mark-complete') ? 'close-spec' : 'mark-complete'
  const firstFile = steps.find(({ file }) => file)?.file
  return parseDefinition({
    name: workflow.name,
    label: workflow.displayName,
    description: workflow.description,
    format: FORMATS.find((format) => format.workflow.steps[0]?.file === firstFile)?.id,
    providers: workflow.supportedAiProviders?.length ? workflow.supportedAiProviders : undefined,
    references: workflow.steering,
    buttons: workflow.commands?.map(({ name, title, command, step, tooltip }) => ({
      label: title ?? name,
      command,
      node: step,
      tooltip,
    })),
    nodes: [
      ...steps.slice(0, after),
      ...checkpoints,
      ...steps.slice(after),
      { name, kind: 'control', label: 'Complete', action: 'complete' },
    ],
  })
}

/** Words for an agent that a person sends with a button, or from the list of custom commands. */
export interface ExtraCommand {
  label: string
  command: string
  tooltip?: string
  /** The step that it has a button on, `all`, or null for no button. */
  on: string | null
  takesFolder: boolean
  /** It is shown first, and sent only when the person agrees. */
  asksFirst: boolean
}

const commandSchema = z.object({
  name: text,
  title: text,
  command: text,
  step: words.default('all'),
  tooltip: text,
  requiresSpecDir: z.boolean().default(true),
  autoExecute: z.boolean().default(true),
})

export function commandFromSetting(value: unknown): ExtraCommand {
  const isBare = typeof value === 'string'
  const { name, title, step, tooltip, ...given } = parsed(commandSchema, isBare ? { name: value } : value)
  const typed = given.command ?? name
  if (!typed) throw new Error('It needs a name or a command')
  return {
    label: title ?? name ?? typed,
    command: /^[\w.-]+(?:\s+\$\{specDir\})?$/.test(typed)
      ? `/speckit.${typed.replace(/^speckit\./, '')}`
      : typed,
    tooltip,
    on: isBare ? null : step === 'spec' ? 'specify' : step,
    takesFolder: given.requiresSpecDir,
    asksFirst: !given.autoExecute,
  }
}

/** What is sent for a spec's folder, which takes the place of `${specDir}` or else comes last. */
export function commandText({ command, takesFolder }: ExtraCommand, folder: string): string {
  if (command.includes('${specDir}')) return command.replaceAll('${specDir}', () => folder)
  return takesFolder ? `${command} ${/\s/.test(folder) ? JSON.stringify(folder) : folder}` : command
}
