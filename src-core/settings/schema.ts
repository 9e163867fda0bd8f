import * as z from 'zod'
import { isSlowGlob, SLOW_GLOB } from '../limits'

export interface Setting<Value> {
  schema: z.ZodType<Value>
  fallback: Value
  description: string
  /**
   * A `user` setting is never taken from a folder. A `trusted` one names a command, so it waits for trust.
   * A folder can turn a `safeguard` on, but not off.
   */
  scope: 'user' | 'trusted' | 'folder' | 'safeguard'
}

const setting = <Value>(
  schema: z.ZodType<Value>,
  fallback: NoInfer<Value>,
  scope: Setting<Value>['scope'],
  description: string,
): Setting<Value> => ({ schema, fallback, scope, description })

export const SETTINGS = {
  specDirectories: setting(
    z
      .array(
        z
          .string()
          .trim()
          .min(1)
          .refine((glob) => !isSlowGlob(glob), SLOW_GLOB),
      )
      .max(100, 'Give 100 at most'),
    [],
    'folder',
    'Further places that hold specs: the names of folders, or globs that match specs.',
  ),
  customWorkflows: setting(
    z.array(z.unknown()).max(100, 'Give 100 at most'),
    [],
    'folder',
    "Workflows in SpecKit Companion's form, beside those in .specdesk/workflows.",
  ),
  customCommands: setting(
    z.array(z.unknown()).max(100, 'Give 100 at most'),
    [],
    'folder',
    "Further commands for a spec's agent, as buttons in the footer and under Run a Custom Command.",
  ),
  defaultWorkflow: setting(
    z.string().trim().toLowerCase(),
    '',
    'folder',
    'The name of the workflow for new specs. Empty uses what the project has installed, or else lean.',
  ),
  theme: setting(
    z.enum(['system', 'light', 'dark', 'high-contrast']),
    'system',
    'user',
    'The colours of the window.',
  ),
  editorCommand: setting(
    z.array(z.string()),
    [],
    'user',
    'The program and arguments for Open in Editor, with {file} and {line}. Empty uses an installed editor.',
  ),
  'notifications.stepComplete': setting(
    z.boolean(),
    true,
    'folder',
    'Whether a notification and a badge tell you that a step has finished, has failed or needs you.',
  ),
  'review.required': setting(
    z.boolean(),
    false,
    'safeguard',
    'Whether implement waits for a complete, committed sign-off.',
  ),
  checks: setting(
    z
      .array(z.object({ name: z.string().trim().min(1), command: z.string().trim().min(1) }))
      .refine(
        (all) => new Set(all.map(({ name }) => name)).size === all.length,
        'Give each check its own name',
      ),
    [],
    'trusted',
    'The commands that prove the work, each with a name. Specdesk runs them after implement and on `specdesk verify`.',
  ),
  'tests.authors': setting(
    z.int().min(1).max(2),
    2,
    'folder',
    "How many authors write each story's acceptance tests: 2 shows where a story can be read in two ways, and 1 costs half.",
  ),
  'tests.heldOut': setting(
    z.boolean(),
    false,
    'folder',
    'Whether each story also gets acceptance tests that nobody sees, the implementing agent included.',
  ),
  aiProvider: setting(
    z.string(),
    '',
    'trusted',
    'The id of the AI provider that runs steps, until you choose one for a folder. Empty uses the first that is installed.',
  ),
  customProviders: setting(
    z.array(
      z.object({
        id: z.string().regex(/^\w[\w.-]*$/, 'An id has only letters, digits and . _ -'),
        name: z.string().optional(),
        command: z.tuple([z.string().min(1)], z.string()),
      }),
    ),
    [],
    'user',
    'Further AI CLIs, each an id and a command with {prompt}. Its turn ends when it exits.',
  ),
  commandFormat: setting(
    z.enum(['auto', 'dot', 'dash']),
    'auto',
    'folder',
    'How Spec Kit commands are spelled: as the project has them installed, /speckit.plan or /speckit-plan.',
  ),
  aiContextInstructions: setting(
    z.boolean(),
    true,
    'folder',
    "Whether a step's prompt tells the agent how to record its work.",
  ),
  'viewer.activityPanel': setting(
    // SpecKit Companion once stored it as a word.
    z.union(
      [z.boolean(), z.enum(['on', 'beta', 'off']).transform((word) => word !== 'off')],
      'Give true or false',
    ),
    true,
    'folder',
    'Whether a spec with a recorded run opens on its Overview.',
  ),
  telemetryEndpoint: setting(
    z.union([z.literal(''), z.url({ protocol: /^https?$/, error: 'Give an http or https address' })]),
    '',
    'user',
    'An OTLP/HTTP collector of your own for usage counts, which hold no text, name or path. Empty sends nothing.',
  ),
  permissionMode: setting(
    z.enum(['interactive', 'auto-approve']),
    'interactive',
    'user',
    'Whether an AI CLI asks before it edits files or runs commands.',
  ),
}

export type SettingKey = keyof typeof SETTINGS

export type Settings = { [Key in SettingKey]: (typeof SETTINGS)[Key]['fallback'] }
