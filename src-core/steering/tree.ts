import * as z from 'zod'

/** A `user` path is relative to the home folder, and a `project` one to the open folder. */
export const steeringFileShape = { scope: z.enum(['project', 'user']).default('project'), path: z.string() }

export type SteeringFile = z.infer<z.ZodObject<typeof steeringFileShape>>

export interface SteeringNode {
  label: string
  icon?: string
  /** Quiet words beside the label. */
  note?: string
  warning?: string
  file?: SteeringFile
  /** A rule file that could be created. */
  missing?: boolean
  /** It starts closed. */
  folded?: boolean
  children?: SteeringNode[]
}

/** A group, or nothing when it would be empty. */
export const groupOf = (
  label: string,
  children: SteeringNode[],
  more?: Partial<SteeringNode>,
): SteeringNode[] => (children.length === 0 ? [] : [{ label, children, ...more }])

export const leavesOf = (nodes: SteeringNode[]): SteeringNode[] =>
  nodes.flatMap((node) => (node.children ? leavesOf(node.children) : node))
