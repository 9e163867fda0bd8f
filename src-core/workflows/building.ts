import { capitalised, freeName } from '../words'
import { definitionSchema, labelOf, type WorkflowDefinition, type WorkflowNode } from './definition'

/** The nodes that the Workflow Builder offers to add. One with no prompt uses Specdesk's of its name. */
export const NODES_TO_ADD: (WorkflowNode & { label: string })[] = [
  { name: 'code-review', kind: 'author', label: 'Review', file: 'code-review.md' },
  { name: 'simplify', kind: 'author', label: 'Simplify' },
  { name: 'commit', kind: 'control', label: 'Commit', action: 'commit' },
  { name: 'pull-request', kind: 'control', label: 'Open a pull request', action: 'pull-request' },
  {
    name: 'notes',
    kind: 'author',
    label: 'Write a document',
    file: 'notes.md',
    prompt: 'Read the documents in {{spec}}, then write {{spec}}/{{file}}.',
  },
  { name: 'action', kind: 'author', label: 'Change the code', prompt: 'For the feature in {{spec}}:' },
  {
    name: 'investigate',
    kind: 'investigate',
    label: 'Investigate',
    prompt:
      'Read the documents in {{spec}} and the code that they concern. Report what they overlook. Change nothing.',
  },
  { name: 'wait-for-review', kind: 'gate', label: 'Wait for review', waitsFor: 'review' },
  { name: 'run-checks', kind: 'gate', label: 'Run the checks', waitsFor: 'checks' },
  { name: 'route', kind: 'control', label: 'Route by size', action: 'route' },
  { name: 'mark-complete', kind: 'control', label: 'Complete', action: 'complete' },
]

/** The node under a name of its own. It keeps the prompt that its first name gave it. */
export function nodeToAdd(node: WorkflowNode, nodes: WorkflowNode[]): WorkflowNode {
  const name = freeName(node.name, (wanted) => nodes.some((one) => one.name === wanted))
  return node.kind === 'author' && node.file ? { ...node, name, file: `${name}.md` } : { ...node, name }
}

/** A node that relies on Specdesk's prompt of its name can be there only once. */
export const canAdd = (node: WorkflowNode, nodes: WorkflowNode[]): boolean =>
  !nodes.some(({ name }) => name === node.name) ||
  (node.kind === 'control' ? node.action === 'commit' : node.kind === 'gate' || node.prompt !== undefined)

/** A workflow that has no file of its own, as the start of one that does. */
export function copyOf(
  definition: WorkflowDefinition,
  isBuiltIn: boolean,
  taken: string[],
): WorkflowDefinition {
  const { name, label, nodes, ...rest } = definition
  return {
    name: freeName(`our-${name}`, (wanted) => taken.includes(wanted)),
    ...rest,
    ...(isBuiltIn && { promptsFrom: name }),
    nodes,
  }
}

const PURPOSES = {
  review: 'Stops for open questions and sign-off',
  checks: "Stops unless the project's checks pass",
  route: 'Lets a small change skip ahead',
  commit: "Asks, then commits the run's files",
  'pull-request': 'Asks, opens it, and never merges',
  complete: 'Marks the spec completed',
}

/** What a node does, in a few words. */
export function purposeOf(node: WorkflowNode): string {
  if (node.kind === 'gate') return PURPOSES[node.waitsFor]
  if (node.kind === 'control') return PURPOSES[node.action]
  if (node.kind === 'investigate') return 'Reads, and changes nothing'
  return node.file ? `Writes ${node.file}` : 'Changes the code'
}

/** The first thing that keeps a draft from being saved, named as the Builder shows it, and the node that has it. */
export function faultOf(draft: WorkflowDefinition): { words: string; node?: number } | undefined {
  const issue = definitionSchema.safeParse(draft).error?.issues[0]
  if (!issue) return undefined
  const [key, index, field, hook] = issue.path
  const node = key === 'nodes' && typeof index === 'number' ? draft.nodes[index] : undefined
  if (!node) return { words: `${capitalised(String(key))}: ${issue.message}.` }
  const place =
    field === 'before' || field === 'after' ? `hook ${Number(hook) + 1} ${field} it` : String(field)
  return { words: `${labelOf(node)}, ${place}: ${issue.message}.`, node: draft.nodes.indexOf(node) }
}
