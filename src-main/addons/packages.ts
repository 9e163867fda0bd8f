import { stringify } from 'yaml'
import { OLDEST_SPEC_KIT, ADDONS, type AddonId } from '@core/addons/catalogue'
import { STAGES, type Stage } from '@core/record/status'
import { fillPrompt } from '@core/runs/prompt'
import { version } from '../../package.json'
import { promptNamed, resourceText } from '../system/resources'

/** An add-on as Spec Kit takes it. */
export interface Package {
  /** Where it ends up in a project. */
  folder: string
  files: Record<string, string>
  /** The files that people may edit, which are written only where they are missing. */
  samples?: Record<string, string>
  /** How `specify` takes it in, where it must. */
  registry?: { kind: 'extension' | 'preset'; id: string }
  /** What Spec Kit then changes by itself, in words. */
  effects: string[]
}

interface AgentCommand {
  name: string
  description: string
  body: string
}

function manifest(addon: AddonId, kind: string, id: string, rest: object): string {
  const { name, summary } = ADDONS[addon]
  return stringify({
    schema_version: '1.0',
    [kind]: {
      id,
      name: `Specdesk: ${name}`,
      version,
      description: summary,
      author: 'Specdesk',
      license: 'MIT',
    },
    requires: { speckit_version: `>=${OLDEST_SPEC_KIT}` },
    ...rest,
  })
}

function extension(addon: AddonId, id: string, commands: AgentCommand[], hooks?: object): Package {
  const entries = commands.map(({ name, description, body }) => ({
    listed: { name: `speckit.${id}.${name}`, file: `commands/${name}.md`, description },
    text: `---\n${stringify({ description })}---\n\n${body.replace(/\n{3,}/g, '\n\n').trim()}\n`,
  }))
  const listed = entries.map((entry) => entry.listed)
  return {
    folder: `.specify/extensions/${id}`,
    files: {
      'extension.yml': manifest(addon, 'extension', id, { provides: { commands: listed }, hooks }),
      ...Object.fromEntries(entries.map((entry) => [entry.listed.file, entry.text])),
    },
    registry: { kind: 'extension', id },
    effects: [
      `Adds ${listed.length} speckit.${id} commands to your agent's folder`,
      'Lists the extension in .specify/extensions.yml',
    ],
  }
}

/** Implement ends with its last task, not with the agent's turn. */
const finishOf = (step: Stage) => `--step ${step} ${step === 'implement' ? '--sync-tasks' : '--finish'}`

function recordExtension(): Package {
  const moments = STAGES.flatMap((step) => [
    // Before specify there is no feature yet, and the current one is the last.
    ...(step === 'specify'
      ? []
      : [
          {
            name: `before-${step}`,
            description: `Record that ${step} began`,
            flags: `--step ${step} --start`,
          },
        ]),
    { name: `after-${step}`, description: `Record that ${step} ended`, flags: finishOf(step) },
  ])
  const template = resourceText('addons', 'record', 'hook.md')
  return extension(
    'record',
    'specdesk',
    moments.map(({ flags, ...command }) => ({ ...command, body: fillPrompt(template, { flags }) })),
    Object.fromEntries(
      moments.map(({ name, description }) => [
        name.replace('-', '_'),
        { command: `speckit.specdesk.${name}`, optional: false, description },
      ]),
    ),
  )
}

function leanExtension(): Package {
  const part = (name: string) => resourceText('addons', 'lean', `${name}.md`)
  const values = {
    spec: 'FEATURE_DIR',
    specify: 'spec.md',
    plan: 'plan.md',
    tasks: 'tasks.md',
    request: '$ARGUMENTS',
    preamble: '',
    notes: '',
  }
  const steps = STAGES.map((step) => ({
    name: step,
    description: `Run the lean workflow's ${step} step`,
    body: fillPrompt(part('step'), {
      step,
      feature: part(step === 'specify' ? 'new-feature' : 'current-feature').trim(),
      prompt: promptNamed(`lean-${step}`, values),
      finish: finishOf(step),
      next: part(`after-${step}`),
    }),
  }))
  const feature = part('current-feature').trim()
  return extension('lean', 'lean', [
    ...steps,
    {
      name: 'status',
      description: 'Say where a feature stands',
      body: fillPrompt(part('status'), { feature }),
    },
    {
      name: 'resume',
      description: 'Carry on from where a feature stopped',
      body: fillPrompt(part('resume'), { feature }),
    },
  ])
}

function tasksPreset(): Package {
  const [id, name, file] = ['specdesk-tasks', 'tasks-template', 'templates/tasks-template.md']
  return {
    folder: `.specify/presets/${id}`,
    files: {
      'preset.yml': manifest('tasks', 'preset', id, {
        provides: { templates: [{ type: 'template', name, file, replaces: name }] },
      }),
      [file]: resourceText('addons', 'tasks', 'tasks-template.md'),
    },
    registry: { kind: 'preset', id },
    effects: ['Lists the preset in .specify/presets/.registry. Task lists that exist stay as they are'],
  }
}

function workflowStep(): Package {
  const part = (name: string) => resourceText('addons', 'workflow-step', name)
  return {
    folder: '.specify/workflows',
    files: { 'steps/specdesk/step.yml': part('step.yml'), 'steps/specdesk/__init__.py': part('step.py') },
    samples: { 'specdesk/workflow.yml': part('workflow.yml') },
    effects: [],
  }
}

const MAKERS = {
  record: recordExtension,
  lean: leanExtension,
  tasks: tasksPreset,
  'workflow-step': workflowStep,
}

/** Made afresh, so that the commands never fall behind the prompts that Specdesk itself sends. */
export const packageOf = (id: AddonId): Package => MAKERS[id]()
