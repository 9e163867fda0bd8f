import * as z from 'zod'
import { isObject } from '../record/stored'
import { choiceShape } from '../runs/choice-shape'
import { asKeyword, capitalised } from '../words'
import { FORMATS } from './formats'

const name = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/, 'Use lower-case letters, digits and hyphens, starting with a letter')
const words = z.string().trim().min(1, 'It is empty')
const pathInside = words.refine(
  (path) => !/^(?:[\\/]|\w:)/.test(path) && !path.split(/[\\/]/).includes('..'),
  'Use a relative path that stays inside its folder',
)

/** A command for the shell, words for the agent, or one of the agent's installed commands. */
const hookSchema = z.union([
  z.strictObject({ run: words }),
  z.strictObject({ prompt: words }),
  z.strictObject({ command: words }),
])

const everyNode = {
  name: z.string().regex(/^[a-z][\w-]*$/i, 'Use letters, digits and hyphens, starting with a letter'),
  label: words.optional(),
  /** A change that was sized small goes past it. */
  skipWhenSmall: z.boolean().optional(),
  before: z.array(hookSchema).optional(),
  after: z.array(hookSchema).optional(),
}

/** A turn of an agent. One that investigates may change nothing; an author owns a document or the code. */
const agentNode = z.strictObject({
  ...everyNode,
  kind: z.enum(['investigate', 'author']),
  /** Installed commands, such as `speckit.plan`. The first that the project has is sent, and otherwise the prompt. */
  commands: z.array(words).optional(),
  /** With none, Specdesk's own prompt of the node's name. */
  prompt: words.optional(),
  /** The document that it writes. An author without one is an action. */
  file: pathInside.optional(),
  subDocuments: z.array(pathInside).optional(),
  ownsOtherDocuments: z.boolean().optional(),
  untimed: z.boolean().optional(),
  /** Large work may be shared among several agents. */
  workers: z.boolean().optional(),
  ...choiceShape,
  /** A model and an effort for each provider, which apply when that one is chosen. */
  models: z
    .record(z.string(), z.strictObject({ model: choiceShape.model, effort: choiceShape.effort }))
    .optional(),
})

/** It may stop the run: for open questions and sign-off, or for the project's checks. */
const gateNode = z.strictObject({
  ...everyNode,
  kind: z.literal('gate'),
  waitsFor: z.enum(['review', 'checks']),
})

/** Specdesk's own work. `commit` and `pull-request` are checkpoints, which ask first. */
const controlNode = z.strictObject({
  ...everyNode,
  kind: z.literal('control'),
  action: z.enum(['route', 'commit', 'pull-request', 'complete']),
  /** A commit's subject or a pull request's title, where `{{title}}` is the spec's. */
  title: words.optional(),
})

export const definitionSchema = z.strictObject({
  name,
  label: words.optional(),
  description: z.string().optional(),
  /** The id of the format that says where its specs are kept. With none, Spec Kit's. */
  format: z.enum(FORMATS.map(({ id }) => id)).optional(),
  /** The built-in workflow whose prompts serve the nodes that have none. */
  promptsFrom: name.optional(),
  /** It is offered only with these providers. With none, with all. */
  providers: z.array(words).optional(),
  /** Documents to list under Steering, which are never taken for specs. */
  references: z.array(z.strictObject({ path: pathInside, label: words.optional() })).optional(),
  /** Extra buttons in the footer, each on one node's document. */
  buttons: z
    .array(z.strictObject({ label: words, command: words, node: words, tooltip: words.optional() }))
    .optional(),
  nodes: z
    .array(z.discriminatedUnion('kind', [agentNode, gateNode, controlNode]))
    .min(1)
    .max(50)
    .refine(
      (nodes) => new Set(nodes.map((node) => node.name)).size === nodes.length,
      'Give each node its own name',
    )
    .refine(
      (nodes) => nodes.some(({ kind }) => kind === 'author' || kind === 'investigate'),
      'Give it a step for an agent',
    ),
})

/** A workflow as its file has it: an ordered list of nodes, which one runner walks. */
export type WorkflowDefinition = z.infer<typeof definitionSchema>
export type WorkflowNode = WorkflowDefinition['nodes'][number]
export type AgentNode = z.infer<typeof agentNode>
export type Hook = z.infer<typeof hookSchema>

export const isAgentNode = (node: WorkflowNode): node is AgentNode =>
  node.kind === 'author' || node.kind === 'investigate'

export const labelOf = (named: { name: string; label?: string }): string =>
  named.label ?? capitalised(named.name.replaceAll('-', ' '))

/** The value in the schema's shape. The error names each key that is wrong. */
export function parsed<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'It is missing' : undefined),
  })
  if (!error) return data
  throw new Error(
    error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': ')).join('; '),
  )
}

const KEYWORDS = ['format', 'kind', 'waitsFor', 'action']

function withKeywords(value: unknown): unknown {
  if (!isObject(value)) return value
  const read = (key: string, one: unknown) =>
    key === 'nodes' && Array.isArray(one)
      ? one.map(withKeywords)
      : KEYWORDS.includes(key)
        ? asKeyword(one)
        : one
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, read(key, one)]))
}

export const parseDefinition = (value: unknown): WorkflowDefinition =>
  parsed(definitionSchema, withKeywords(value))
