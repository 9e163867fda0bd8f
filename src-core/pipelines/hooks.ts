import { listOf, objectOf, textOf } from '../record/stored'
import { asKeyword } from '../words'
import type { Hook, WorkflowNode } from '../workflows/definition'
import { readYaml } from '../yaml'

export type Moment = 'before' | 'after'

export interface PlannedHook {
  hook: Hook | { promptFile: string }
  /** Its failure stops the run. Any other is reported, and the run goes on. */
  required: boolean
}

export interface HookPlan {
  hooks: PlannedHook[]
  notes: string[]
}

/** `.specify/companion.yml` and `.specify/extensions.yml`, as parsed. */
export interface HookFiles {
  companion: unknown
  extensions: unknown
}

/** As Python reads it, since Spec Kit's own scripts read these files too. */
export const readHookFile = (text: string): unknown => readYaml(text, '1.1')

/** These only write the run record, which the runner does itself. */
const RECORDS_STEP = /^speckit\.(?:companion|specdesk)\.(?:before|after|record)/

const oneOrMore = (value: unknown) => listOf([value ?? []].flat()).map(objectOf)

/**
 * The hooks that are the runner's to run. A file that the installed command reads by itself is left to it.
 * @param sent The installed command that the node sends, such as `speckit.plan`.
 */
export function hooksOf(node: WorkflowNode, moment: Moment, files: HookFiles, sent: string | null): HookPlan {
  const own = { hooks: (node[moment] ?? []).map((hook) => ({ hook, required: true })), notes: [] }
  const plans = [
    own,
    ...(sent?.startsWith('speckit.companion.') ? [] : [companionHooks(files.companion, node.name, moment)]),
    ...(sent?.startsWith('speckit.') ? [] : [extensionHooks(files.extensions, node.name, moment)]),
  ]
  return { hooks: plans.flatMap(({ hooks }) => hooks), notes: plans.flatMap(({ notes }) => notes) }
}

/** Its anchors are parts of one turn, so each hook runs before or after the whole step. */
function companionHooks(file: unknown, step: string, moment: Moment): HookPlan {
  const anchors = objectOf(objectOf(objectOf(objectOf(objectOf(file).commands)[step]).hooks)[moment])
  const plan: HookPlan = { hooks: [], notes: [] }
  for (const entry of Object.values(anchors).flatMap(oneOrMore)) {
    const hook = companionHook(entry)
    if (hook) plan.hooks.push({ hook, required: false })
    else plan.notes.push(`A hook ${moment} ${step} in companion.yml is incomplete or of an unknown type.`)
  }
  return plan
}

function companionHook(entry: Record<string, unknown>): PlannedHook['hook'] | null {
  const [run, text, ref] = [entry.run, entry.text, entry.ref].map(textOf)
  const type = asKeyword(entry.type)
  if (type === 'command' && run) return { run }
  if (type === 'prompt' && text) return { prompt: text }
  if (type === 'node' && ref) return { promptFile: `.specify/companion/nodes/${ref}.md` }
  if (type === 'skill' && ref) return { prompt: `Use the ${ref} skill. ${text ?? ''}`.trim() }
  return null
}

/** The commands that `extensions.yml` has an agent run around any step. */
export const extensionCommands = (file: unknown): string[] =>
  Object.values(objectOf(objectOf(file).hooks))
    .flatMap(oneOrMore)
    .flatMap(({ command, enabled }) => (enabled === false ? [] : (textOf(command) ?? [])))
    .filter((command) => !RECORDS_STEP.test(command))

function extensionHooks(file: unknown, step: string, moment: Moment): HookPlan {
  const priorityOf = ({ priority }: Record<string, unknown>) => (typeof priority === 'number' ? priority : 10)
  const entries = oneOrMore(objectOf(objectOf(file).hooks)[`${moment}_${step}`])
  const plan: HookPlan = { hooks: [], notes: [] }
  for (const entry of entries.toSorted((a, b) => priorityOf(a) - priorityOf(b))) {
    const command = textOf(entry.command)
    if (!command || entry.enabled === false || textOf(entry.condition) || RECORDS_STEP.test(command)) continue
    if (entry.optional === false) plan.hooks.push({ hook: { command }, required: true })
    else plan.notes.push(`Optional ${moment} ${step}: /${command}. ${textOf(entry.prompt) ?? ''}`.trim())
  }
  return plan
}
