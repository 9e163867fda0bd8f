import * as z from 'zod'
import { shellsOf } from '../agents/shells'
import { terminalsOf } from '../agents/terminals'
import { operation } from './operation'

const id = z.string()
const cells = z.int().min(2).max(2000)

export const replay = operation({ id }, (input, workspace) => terminalsOf(workspace).get(input.id).replay())

export const acknowledge = operation({ id, position: z.int() }, (input, workspace) =>
  terminalsOf(workspace).get(input.id).acknowledge(input.position),
)

export const write = operation({ id, data: z.string() }, (input, workspace) =>
  terminalsOf(workspace).get(input.id).write(input.data),
)

export const resize = operation({ id, columns: cells, rows: cells }, (input, workspace) =>
  terminalsOf(workspace).get(input.id).resize(input.columns, input.rows),
)

/** Ends the program and keeps its output. */
export const stop = operation({ id }, (input, workspace) => terminalsOf(workspace).get(input.id).stop())

export const close = operation({ id }, (input, workspace) => terminalsOf(workspace).close(input.id))

export const shells = operation({}, (_input, workspace) => shellsOf(workspace).list())

/** The user's own shell, in a project's folder. */
export const openShell = operation({ project: z.string().default('') }, ({ project }, workspace) =>
  shellsOf(workspace).open(project),
)
